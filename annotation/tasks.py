"""The app's background work."""

from annotation.building.sampling import choose_items
from annotation.models import Item, Study
from annotation.retraining import training
from simplifier.adapt.shipped import shipped_fingerprint
from simplifier.site.jobs.engines import active_engine
from simplifier.site.jobs.runs import Run
from simplifier.site.jobs.sweep import CHORES
from simplifier.site.jobs.tasks import task
from simplifier.site.models import Job, ModelVersion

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
    training.retrain(run)


@task(queue="training", label="Refit the model after an upgrade")
def refit(run: Run, version_id: int) -> None:
    training.refit(run, ModelVersion.objects.get(pk=version_id))


def refit_if_upgraded() -> None:
    """Queue one refit of the active version for each shipped model. If it fails, Jobs shows why."""
    active = ModelVersion.objects.filter(is_active=True).defer("scores").first()
    if active and active.needs_refit:
        subject = f"model:{active.pk}:{shipped_fingerprint()}:{active.activated_at}"
        if not Job.objects.filter(subject=subject).exists():
            refit.enqueue(subject=subject, unique=True, version_id=active.pk)


CHORES.append(refit_if_upgraded)
