"""A file's lines that have no annotator: final labels, and rulings."""

from collections import defaultdict

from annotation.exchange.entries import RULING, Entry
from annotation.exchange.outcome import Outcome
from annotation.models import Assignment, Item, Ruling, Study
from annotation.models.items import PROPOSAL
from annotation.quality.marks import covered, repeats
from annotation.quality.tallies import tally
from annotation.work.slots import BATCH
from simplifier.site.models import User


def store_labels(
    study: Study, items: dict[str, Item], entries: list[Entry], by: User | None, outcome: Outcome
) -> None:
    """A label is kept only where nobody has answered or ruled, so it freezes nothing.

    One that names no rule and goes against what is here is a correction, and becomes a ruling. An
    exported ruling stays one, but leaves alone what an admin has ruled here.
    """
    if not entries:
        return
    stored = {
        (ruling.item_id, ruling.question, ruling.is_label): ruling
        for ruling in Ruling.objects.filter(item__study=study)
    }
    answered, fresh = _answered(study), {}
    labels = {(t.item.pk, t.question.key): t.label for t in tally(study)}
    for (item, rule), values in _by_rule(items, entries).items():
        for key, value in values.items():
            ruling, label = (stored.get((item.pk, key, is_label)) for is_label in (False, True))
            is_decided = (
                ruling or (PROPOSAL if key.startswith(PROPOSAL) else key) in answered[item.pk]
            )
            now = labels.get((item.pk, key))
            if rule == RULING and not (ruling and ruling.made_by_id):
                new = Ruling(item=item, question=key, value=value)
            elif not is_decided and (label or now != value):
                new = Ruling(item=item, question=key, value=value, is_label=True)
            elif not rule and now != value:
                new = Ruling(item=item, question=key, value=value, made_by=by)
            else:
                is_there = now == value or rule == PROPOSAL
                outcome.unchanged += is_there
                outcome.outranked += not is_there
                continue
            old = label if new.is_label else ruling
            if outcome.count(old.value if old else None, value):
                stored[item.pk, key, new.is_label] = fresh[item.pk, key, new.is_label] = new
    Ruling.objects.bulk_create(
        fresh.values(),
        BATCH,
        update_conflicts=True,
        unique_fields=["item", "question", "is_label"],
        update_fields=["value", "made_by", "made_at"],
    )


def _answered(study: Study) -> dict[int, set[str]]:
    """By item, what anyone has answered, whether or not it counts."""
    answered: dict[int, set[str]] = defaultdict(set)
    for item, votes in (
        Assignment.objects.answers().filter(item__study=study).values_list("item", "votes")
    ):
        answered[item] |= {PROPOSAL, *votes}
    return answered


def _by_rule(
    items: dict[str, Item], entries: list[Entry]
) -> dict[tuple[Item, str], dict[str, bool]]:
    groups: dict[tuple[Item, str], dict[str, bool]] = defaultdict(dict)
    for entry in entries:
        groups[items[entry.key], entry.rule] |= {q.key: vote for q, vote in entry.votes.items()}
    for (item, rule), values in groups.items():
        if not rule:  # Or the unmarked uses of a word would be taken for corrections.
            marks = covered(values, repeats(item))
            values.update({key: marks[key] for key in values})
    return groups
