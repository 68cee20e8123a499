"""What a person can do to a job."""

from django.db import transaction
from django.utils import timezone

from simplifier.site.http.errors import Conflict
from simplifier.site.jobs.dispatch import requeue
from simplifier.site.jobs.runs import report_failure
from simplifier.site.models import Job


@transaction.atomic
def cancel(job: Job) -> None:
    """Stop a job. If it is running, its next write is refused. A finished job stays as it is."""
    unfinished = Job.objects.unfinished().filter(pk=job.pk)
    if unfinished.update(
        status=Job.Status.CANCELLED, error="The job was cancelled.", finished_at=timezone.now()
    ):
        report_failure(job)


def retry(job: Job) -> None:
    """Queue a failed or cancelled job again."""
    job.refresh_from_db()
    if job.status not in (Job.Status.FAILED, Job.Status.CANCELLED) or not requeue(
        job, crashes=0, progress=0, message="", error="", error_code="", finished_at=None
    ):
        raise Conflict("Only a failed or cancelled job can be tried again.")
    job.refresh_from_db()
