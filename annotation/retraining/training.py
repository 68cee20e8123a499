"""A worker's part: from the stored labels to a stored version."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from django.core.files.storage import default_storage
from django.utils import timezone

from annotation.models import Change, Item
from annotation.retraining.changes import find_changes
from annotation.retraining.labels import collect_labels
from editor.models import Document
from simplifier.adapt.labels import Labels
from simplifier.adapt.shipped import shipped_fingerprint
from simplifier.home import home
from simplifier.site.jobs.runs import Run
from simplifier.site.models import ModelVersion
from simplifier.site.operations import versions

TRAINING_SHARE = 0.7


def retrain(run: Run) -> None:
    """Make a new, inactive version. Nothing else is written, so a crash changes nothing."""
    run.progress(0, "Collecting the labels")
    now, labels = timezone.now(), collect_labels()
    labels.check_enough()
    with _trained(run, labels, now, versions.active_version()) as version:
        version.name = f"Retrained on {len(labels):,} labels"


def refit(run: Run, old: ModelVersion) -> None:
    """Fit a version's labels to today's shipped model, and put the result in its place.

    Labels that came after it are left out, since no admin has seen what they do. If too few of its
    own are left, it stays as it is.
    """
    run.progress(0, "Collecting the labels")
    labels = collect_labels(old.labels_until)
    if old.is_active and old.needs_refit and not labels.shortfall:
        with _trained(run, labels, old.labels_until, old) as version:
            version.name = f"Version {old.pk}, refitted after an upgrade"
            versions.succeed(old, version)


@contextmanager
def _trained(
    run: Run, labels: Labels, until: datetime | None, base: ModelVersion
) -> Iterator[ModelVersion]:
    """Yield the new version to be named, inside the transaction that finishes the job."""
    run.progress(0, "Loading the model")
    # These imports keep the models out of the web process.
    from simplifier.adapt.adaptation import adapt
    from simplifier.pipeline import Simplifier

    def training(share: float, message: str) -> None:
        run.progress(TRAINING_SHARE * share, message)

    def comparing(share: float) -> None:
        run.progress(TRAINING_SHARE + (1 - TRAINING_SHARE) * share, "Trying it on your text")

    with tempfile.TemporaryDirectory(prefix=".retrain-", dir=home()) as scratch:
        folder, active = Path(scratch, "model"), versions.local_folder(base)
        report = adapt(labels, folder, active, training)
        changes = find_changes(
            Simplifier.load(model=active), Simplifier.load(model=folder), comparing
        )
        report["changes"] = dict(changes.counts)
        files = versions.store_folder(folder)
    try:
        with run.finish():
            version = versions.create_version(
                folder, files=files, name="", scores=report, created_by=run.job.owner, based_on=base
            )
            version.corrects, version.labels_until = shipped_fingerprint(), until
            _store_examples(version, changes.examples)
            yield version
            version.save(update_fields=["name", "corrects", "labels_until"])
            run.job.result = {"version": version.pk}
    except BaseException:
        for file in files:
            default_storage.delete(file)
        raise


def _store_examples(version: ModelVersion, examples: list[Change]) -> None:
    """A text that was deleted meanwhile leaves none."""
    documents = Document.objects.filter(pk__in={each.document_id for each in examples})
    items = Item.objects.filter(pk__in={each.item_id for each in examples})
    left = {*documents.values_list("pk", flat=True), *items.values_list("pk", flat=True)}
    for each in examples:
        each.version = version
    Change.objects.bulk_create(e for e in examples if (e.document_id or e.item_id) in left)
