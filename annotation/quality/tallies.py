"""Every question of a study, with the votes that count and the label that they give."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from annotation.models import Assignment, Item, Purpose, Question, Ruling, Study
from annotation.quality import aggregation

DISPUTED_SHARE = 1 / 3


@dataclass(slots=True)
class Tally:
    """A question is ``settled`` once its item has all its answers, or its study is closed.

    Until then, only a ruling gives it a label.
    """

    item: Item
    question: Question
    votes: dict[int, bool]
    ruling: bool | None
    settled: bool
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
        return self.settled and split and self.ruling is None


def tally(study: Study, only: Item | None = None, until: datetime | None = None) -> list[Tally]:
    """In the order of the items, and of each item's questions.

    An item with no answer and no ruling is left out, unless it is the ``only`` one asked for.
    """
    if only and study.aggregation == Study.Aggregation.DAWID_SKENE:
        return [each for each in tally(study) if each.item == only] or untouched(only)
    scope = {"item": only} if only else {"item__study": study}
    answers = defaultdict(list)
    counted, ruled = Assignment.objects.counted().filter(**scope), Ruling.objects.filter(**scope)
    if until:
        counted, ruled = counted.filter(answered_at__lte=until), ruled.filter(made_at__lte=until)
    for id, participant, votes in counted.values_list("item", "participant", "votes"):
        answers[id].append((participant, votes))
    rulings = {
        (id, key): value for id, key, value in ruled.values_list("item", "question", "value")
    }

    touched = answers.keys() | {id for id, _ in rulings}
    tallies = []
    for item in [only] if only else (item for item in study.items.all() if item.pk in touched):
        given = answers[item.pk]
        complete = len(given) >= study.answers_per_item or study.status == Study.Status.CLOSED
        for question in item.questions:
            key = question.key
            cast = {participant: votes[key] for participant, votes in given if key in votes}
            settled = complete and bool(cast) and item.purpose == Purpose.WORK
            tallies.append(Tally(item, question, cast, rulings.get((item.pk, key)), settled))
    for group in by_asks(tallies).values():
        _label(study, group)
    return tallies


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
    """Take one item's tallies, and give each substitute's labels, in the model's order."""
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
        each.label = label if each.settled and each.ruling is None else each.ruling
