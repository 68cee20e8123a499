"""What retraining learns from: studies, imports and editors' decisions."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from annotation.models import Assignment, Item, Study
from annotation.quality.tallies import Tally, by_item, tally, verdicts
from annotation.retraining.decisions import decided_substitutes
from simplifier.adapt.labels import ComplexityLabel, Labels, SubstituteLabel

SECONDERS = 2
"""Nobody judges a proposed substitute, so it counts once this many people have proposed it."""


@dataclass
class Collected(Labels):
    """``waiting`` counts the items that have answers, but not yet enough to give labels."""

    from_editors: int = 0
    waiting: int = 0


def collect_labels(until: datetime | None = None) -> Collected:
    """Each word or substitute is labelled once, from what was said up to a time.

    A later study outranks an earlier one, any study an import, and an import an editor.
    """
    words: dict[tuple[str, int, int], ComplexityLabel] = {}
    decided = {_subject(label): label for label in decided_substitutes(until)}
    judged: dict[tuple[str, int, int, str], SubstituteLabel] = {}
    waiting = 0
    for study in Study.objects.order_by("-is_imported", "id"):
        items = by_item(tally(study, until=until))
        waiting += sum(any(t.votes and not t.settled for t in group) for group in items.values())
        if study.marks_words:
            words |= {(each.text, each.start, each.end): each for each in _marked(items)}
        else:
            found = (*_proposed(study), *_judged(items, approved=study.is_imported))
            judged |= {_subject(label): label for label in found}
    substitutes = list((decided | judged).values())
    return Collected(
        list(words.values()),
        substitutes,
        from_editors=len(substitutes) - len(judged),
        waiting=waiting,
    )


def _subject(label: SubstituteLabel) -> tuple[str, int, int, str]:
    return label.text, label.start, label.end, label.substitute.lower()


def _marked(items: dict[Item, list[Tally]]) -> Iterator[ComplexityLabel]:
    for item, tallies in items.items():
        for each in tallies:
            if each.label is not None:
                start, end = each.question.start, each.question.end
                yield ComplexityLabel(item.text, start, end, each.label, item.is_random)


def _judged(items: dict[Item, list[Tally]], approved: bool) -> Iterator[SubstituteLabel]:
    """A good substitute fits and is simpler. One "no" makes it bad, whatever the other answer."""
    for item, tallies in items.items():
        for substitute, labels in verdicts(tallies).items():
            if (good := all(labels.values())) or False in labels.values():
                place = item.text, item.start, item.end
                yield SubstituteLabel(*place, substitute, good, item.is_random, approved)


def _proposed(study: Study) -> Iterator[SubstituteLabel]:
    proposals: dict[Item, Counter[str]] = defaultdict(Counter)
    answers = Assignment.objects.counted().filter(item__study=study).exclude(proposal="")
    for answer in answers.select_related("item"):
        proposals[answer.item][answer.proposal.lower()] += 1
    for item, counts in proposals.items():
        for wording, count in counts.items():
            if count >= min(SECONDERS, study.answers_per_item) and wording != item.target.lower():
                place = item.text, item.start, item.end
                yield SubstituteLabel(*place, wording, True, random=False, approved=True)
