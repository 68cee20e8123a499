import json
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from annotation import tasks
from annotation.retraining.comparison import describe
from simplifier.site.jobs.heartbeats import repeating, worker_name
from simplifier.site.models import Job, ModelVersion
from simplifier.site.operations.versions import local_folder

PROGRESS_SECONDS = 1


class Command(BaseCommand):
    help = "Train a new, inactive model version on all labels and editors' decisions."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="print its path and scores as JSON")

    def handle(self, *args: Any, **options: Any) -> str:
        self.stderr.write("Retraining. Press Ctrl+C to cancel.", style_func=str)
        self._shown = ""
        with repeating(self._show_progress, PROGRESS_SECONDS):
            job = tasks.retrain.run_here()
        if job.status != Job.Status.DONE or job.result is None:
            raise CommandError(job.error)
        version = ModelVersion.objects.get(pk=job.result["version"])
        path = str(local_folder(version))
        if options["json"]:
            return json.dumps({"id": version.pk, "path": path, **version.scores}, indent=2)
        made = f"Model version {version.pk} is in {path}. Activate it on the Models page."
        return "\n".join([*describe(version), made])

    def _show_progress(self) -> None:
        job = Job.objects.unfinished().filter(worker=worker_name()).first()
        if job and job.message != self._shown:
            self._shown = job.message
            self.stderr.write(f"{job.progress:4.0%} {job.message}", style_func=str)
