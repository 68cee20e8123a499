"""Give stored studies and guests their new fields, and count each person once."""

import secrets
import uuid
from typing import Any

from django.db import migrations


def upgrade(apps: Any, schema_editor: Any) -> None:
    Ruling = apps.get_model("annotation", "Ruling")
    unanswered = Ruling.objects.filter(item__study__is_imported=True, item__assignments=None)
    unanswered.update(is_label=True)
    for study in apps.get_model("annotation", "Study").objects.all():
        study.uid = study.uid or uuid.uuid4()
        study.save(update_fields=["uid"])
        study.participants.filter(came_by_link=True).update(link_secret=study.link_secret)
        for guest in study.participants.filter(user__is_guest=True, return_code=""):
            guest.return_code = secrets.token_hex(5).upper()
            guest.save(update_fields=["return_code"])
        _merge_namesakes(study)


def _merge_namesakes(study: Any) -> None:
    """An import made a second participant for a name in other letter case, or a guest's bare id."""
    people: dict[str, Any] = {}
    for person in sorted(study.participants.all(), key=lambda p: (p.user_id is None, p.pk)):
        first = people.setdefault(person.name.casefold().removeprefix("link:"), person)
        if first != person and person.user_id is None and not person.excluded:
            _merge(study, person, first)


def _merge(study: Any, double: Any, person: Any) -> None:
    """Where both answered an item, the second answer stays with the double, who is excluded."""
    for answer in double.assignments.all():
        own = person.assignments.filter(item=answer.item_id, attempt=answer.attempt).first()
        freed = answer.slot if own or person.excluded else None
        if own is None:
            answer.participant = person
        elif own.answered_at and not own.started_at:
            own.votes = answer.votes | own.votes
            own.save(update_fields=["votes"])
        if freed is not None:
            answer.slot = None
        answer.save()
        spares = answer.item.assignments.filter(
            slot=None, attempt=0, answered_at__isnull=False, participant__excluded=False
        )
        spare = spares.exclude(participant=double).order_by("answered_at", "id").first()
        if freed is not None and spare:
            spare.slot, spare.slots = freed, study.answers_per_item
            spare.save()
    if double.assignments.exists():
        double.excluded = True
        double.save(update_fields=["excluded"])
    else:
        double.delete()


class Migration(migrations.Migration):
    dependencies = [("annotation", "0003_trusted_labels")]

    operations = [migrations.RunPython(upgrade, migrations.RunPython.noop)]
