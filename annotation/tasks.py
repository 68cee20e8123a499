"""The app's background work."""

import tempfile
from pathlib import Path

from django.core.files.storage import default_storage

from annotation.building.sampling import choose_items
from annotation.labels import collect_labels
from annotation.models import Item, Study
from simplifier.adapt.labels import check_enough
from simplifier.home import home
from simplifier.site.jobs.engines import active_engine
from simplifier.site.jobs.runs import Run
from simplifier.site.jobs.tasks import task
from simplifier.site.models import Job
from simplifier.site.operations.versions import (
    active_version,
    create_version,
    local_folder,
    store_folder,
)

UNBUILT = (Study.Status.BUILDING, Study.Status.FAILED)


def _build(run: Run, study_id: int) -> None:
    unbuilt = Study.objects.filter(pk=study_id, status__in=UNBUILT)
    with run.step():
        unbuilt.update(status=Study.Status.BUILDING, error="")
        study = unbuilt.first()
    if study is None:
        return
    run.progress(0, "Loading the model")
    items = choose_items(active_engine()[1], study, run.progress)
    with run.finish():
        unbuilt.update(status=Study.Status.DRAFT)
        # A document that was deleted meanwhile took its source with it.
        left = set(study.sources.values_list("document", flat=True))
        Item.objects.bulk_create(item for item in items if item.document_id in left)
        study.sources.all().delete()


@task(queue="documents", label="Build a study")
def build_small_study(run: Run, study_id: int) -> None:
    """These workers have the model loaded already."""
    _build(run, study_id)


@task(queue="training", label="Build a large study")
def build_large_study(run: Run, study_id: int) -> None:
    """It can take minutes, which editors' documents must not wait for."""
    _build(run, study_id)


@build_small_study.on_failure
@build_large_study.on_failure
def mark_failed(job: Job) -> None:
    unbuilt = Study.objects.filter(pk=job.arguments["study_id"], status__in=UNBUILT)
    unbuilt.update(status=Study.Status.FAILED, error=job.error)


@task(queue="training", label="Retrain the model")
def retrain(run: Run) -> None:
    """Make a new, inactive version. Nothing else is written, so a crash changes nothing."""
    run.progress(0, "Collecting the labels")
    labels, active = collect_labels(), active_version()
    check_enough(labels.complexity, labels.substitutes)
    run.progress(0, "Loading the model")
    from simplifier.adapt.adaptation import adapt  # Keeps torch out of the web process.

    with tempfile.TemporaryDirectory(prefix=".retrain-", dir=home()) as scratch:
        folder = Path(scratch, "model")
        report = adapt(
            labels.complexity, labels.substitutes, folder, local_folder(active), run.progress
        )
        files = store_folder(folder)
    name = f"Retrained on {len(labels.complexity) + len(labels.substitutes):,} labels"
    try:
        with run.finish():
            version = create_version(
                folder,
                files=files,
                name=name,
                scores=report,
                created_by=run.job.owner,
                based_on=active,
            )
            run.job.result = {"version": version.pk}
    except BaseException:
        for file in files:
            default_storage.delete(file)
        raise
