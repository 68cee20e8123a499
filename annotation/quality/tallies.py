"""Every question of a study, with the votes that count and the label that they give."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from annotation.models import Assignment, Item, Purpose, Question, Ruling, Study
from annotation.quality import aggregation
from annotation.quality.marks import covered, extended, repeats

DISPUTED_SHARE = 1 / 3


@dataclass(slots=True)
class Tally:
    """A question is ``settled`` once its item has all its answers, or its study is closed.

    Until then, only a ruling gives it a label. ``ruling`` is its own. ``fixed`` is what stands
    whatever the votes: a ruling on this or another use of its word, or else an imported label.
    """

    item: Item
    question: Question
    votes: dict[int, bool]
    ruling: bool | None
    settled: bool
    fixed: bool | None = None
    label: bool | None = None

    @property
    def yes(self) -> int:
        return sum(self.votes.values())

    @property
    def no(self) -> int:
        return len(self.votes) - self.yes

    @property
    def word(self) -> str:
        return self.item.text[self.question.start : self.question.end]

    @property
    def is_disputed(self) -> bool:
        """At least a third of the votes go against the rest, and nobody has ruled."""
        split = min(self.yes, self.no) >= DISPUTED_SHARE * len(self.votes) > 0
        return self.settled and split and self.fixed is None


def tally(study: Study, only: Item | None = None, until: datetime | None = None) -> list[Tally]:
    """In the order of the items, and of each item's questions.

    An item with no answer and no ruling is left out, unless it is the ``only`` one asked for.
    """
    if only and study.aggregation == Study.Aggregation.DAWID_SKENE:
        return [each for each in tally(study) if each.item == only] or untouched(only)
    scope = {"item": only} if only else {"item__study": study}
    given, ruled = Assignment.objects.answers().filter(**scope), Ruling.objects.filter(**scope)
    if until:
        given, ruled = given.filter(answered_at__lte=until), ruled.filter(made_at__lte=until)
    answers: dict[int, list[_Answer]] = defaultdict(list)
    for id, participant, votes, slot in given.values_list("item", "participant", "votes", "slot"):
        answers[id].append(_Answer(participant, votes, slot))
    rulings: dict[tuple[int, bool], dict[str, bool]] = defaultdict(dict)
    for id, is_label, key, value in ruled.values_list("item", "is_label", "question", "value"):
        rulings[id, is_label][key] = value

    touched = {id for id, group in answers.items() if any(a.slot is not None for a in group)}
    touched |= {id for id, _ in rulings}
    tallies: list[Tally] = []
    for item in [only] if only else (item for item in study.items.all() if item.pk in touched):
        id = item.pk
        tallies += _count(study, item, answers[id], rulings[id, False], rulings[id, True])
    for group in by_asks(tallies).values():
        _label(study, group)
    return tallies


class _Answer(NamedTuple):
    participant: int
    votes: dict[str, bool]
    slot: int | None


def _count(
    study: Study,
    item: Item,
    answers: list[_Answer],
    rulings: dict[str, bool],
    labels: dict[str, bool],
) -> Iterator[Tally]:
    repeated = repeats(item)
    counted = {a.participant: covered(a.votes, repeated) for a in answers if a.slot is not None}
    answered = {key for each in answers for key in covered(each.votes, repeated)} if labels else ()
    fixed = {key: value for key, value in covered(labels, repeated).items() if key not in answered}
    fixed |= extended(rulings, repeated)
    complete = len(counted) >= study.answers_per_item or study.status == Study.Status.CLOSED
    for question in item.questions:
        key = question.key
        cast = {person: votes[key] for person, votes in counted.items() if key in votes}
        settled = complete and bool(cast) and item.purpose == Purpose.WORK
        yield Tally(item, question, cast, rulings.get(key), settled, fixed.get(key))


def untouched(item: Item) -> list[Tally]:
    return [Tally(item, question, {}, None, settled=False) for question in item.questions]


def by_asks(tallies: list[Tally]) -> dict[str, list[Tally]]:
    """Whether a substitute fits and whether it is simpler are measured apart."""
    groups = defaultdict(list)
    for each in tallies:
        groups[each.question.asks].append(each)
    return dict(groups)


def by_item(tallies: list[Tally]) -> dict[Item, list[Tally]]:
    groups = defaultdict(list)
    for each in tallies:
        groups[each.item].append(each)
    return dict(groups)


def verdicts(tallies: list[Tally]) -> dict[str, dict[str, bool | None]]:
    """Give the labels of each substitute or rewrite in one item, in the model's order."""
    labels: dict[str, dict[str, bool | None]] = defaultdict(dict)
    for each in tallies:
        labels[each.question.substitute][each.question.asks] = each.label
    return dict(labels)


def _label(study: Study, tallies: list[Tally]) -> None:
    votes = [each.votes for each in tallies]
    if study.aggregation == Study.Aggregation.DAWID_SKENE:
        labels = aggregation.by_dawid_skene(votes)
    elif study.aggregation == Study.Aggregation.MAJORITY:
        labels = list(map(aggregation.by_majority, votes))
    else:
        labels = [
            aggregation.by_threshold(v, study.threshold, study.answers_per_item) for v in votes
        ]
    for each, label in zip(tallies, labels, strict=True):
        each.label = label if each.settled and each.fixed is None else each.fixed
