"""Which study each entry of a file belongs to, so that an answer never lands in two."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from annotation.exchange.entries import Entry, at_line
from annotation.models import Assignment, Item, Kind, Study
from annotation.models.studies import MAX_ANSWERS
from annotation.studies import defaults_of
from annotation.work.participants import bare_name
from annotation.work.slots import BATCH
from simplifier.site.models import User

IMPORTED_NAMES = {
    Kind.COMPLEXITY: "Imported word labels",
    Kind.SUBSTITUTES: "Imported judgments",
    Kind.REWRITES: "Imported verdicts",
}


def route(
    entries: Sequence[Entry], chosen: Study | None, by: User | None
) -> dict[Study, list[Entry]]:
    """Unless one is chosen, an entry goes to the study that it names, which is made if need be.

    One that names none goes to the study that it answers, or else to its kind's imported labels.
    """
    answered = _Answered([] if chosen else [e for e in entries if e.annotator and not e.study])
    found: dict[object, Study] = {}
    groups = defaultdict(list)
    for entry in entries:
        if (study := chosen or answered.study_of(entry)) is None:
            name = entry.study["uid"] if entry.study else entry.kind
            study = found[name] = found.get(name) or _named(entry.kind, entry.study, by)
        if study.kind != entry.kind:
            raise at_line(entry.line, f"this is for a study of the kind “{entry.kind.label}”.")
        groups[study].append(entry)
    return dict(sorted(groups.items(), key=lambda pair: pair[0].pk))


class _Answered:
    """The items of ordinary studies that some entries are about, the latest study's first."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._items: dict[str, list[tuple[Item, set[str]]]] = defaultdict(list)
        self._answers: set[tuple[int, str]] = set()
        keys = list({entry.key for entry in entries})
        for first in range(0, len(keys), BATCH):
            items = Item.objects.filter(
                study__is_imported=False, key__in=keys[first : first + BATCH]
            )
            for item in items.select_related("study").order_by("-study_id"):
                self._items[item.key].append((item, {each.key for each in item.questions}))
            given = Assignment.objects.filter(item__in=items).values_list(
                "item", "participant__name"
            )
            self._answers |= {(item, bare_name(name)) for item, name in given}

    def study_of(self, entry: Entry) -> Study | None:
        """That in which this person has answered it, or whose batch it came from."""
        if entry.study or not entry.annotator:
            return None
        fitting = [
            item
            for item, questions in self._items.get(entry.key, ())
            if item.study.kind == entry.kind and all(q.key in questions for q in entry.votes)
        ]
        own = [item for item in fitting if (item.pk, bare_name(entry.annotator)) in self._answers]
        return next((item.study for item in own or (fitting if entry.is_keyed else ())), None)


def _named(kind: Kind, described: dict[str, Any] | None, by: User | None) -> Study:
    if described and (study := Study.objects.filter(uid=described["uid"]).first()):
        return study
    fields = defaults_of(kind) | {"for_members": False} | (described or {})
    if described and not described.get("is_imported"):
        # Nobody gets in until an admin here opens it. Closing it would change its labels.
        if fields.get("status") not in (Study.Status.DRAFT, Study.Status.CLOSED):
            fields["status"] = Study.Status.PAUSED
        return Study.objects.create(**fields, is_copy=True, created_by=by)
    fields |= {
        "name": IMPORTED_NAMES[kind],
        "status": Study.Status.CLOSED,
        "answers_per_item": MAX_ANSWERS,
        "instructions": "",
    }
    return Study.objects.get_or_create(kind=kind, is_imported=True, defaults=fields)[0]
