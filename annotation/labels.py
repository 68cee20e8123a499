"""What retraining learns from: studies, imports and editors' decisions."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from annotation.models import Assignment, Item, Study
from annotation.quality.tallies import Tally, by_item, tally, verdicts
from editor.decisions import standing_decisions
from simplifier.adapt.labels import ComplexityLabel, SubstituteLabel

SECONDERS = 2
"""Nobody judges a proposed substitute, so it counts once this many people have proposed it."""
LONGEST_WORDING = 4
"""In words. Anything longer that an editor typed is a rewrite, not a substitute."""


@dataclass
class Labels:
    """``waiting`` counts the items that have answers, but not yet enough to give labels."""

    complexity: list[ComplexityLabel] = field(default_factory=list)
    substitutes: list[SubstituteLabel] = field(default_factory=list)
    from_editors: int = 0
    waiting: int = 0


def collect_labels() -> Labels:
    """Each word or substitute is labelled once.

    A later study outranks an earlier one, any study an import, and an import an editor.
    """
    words: dict[tuple[str, int, int], ComplexityLabel] = {}
    decided = {_subject(label): label for label in _decided()}
    judged: dict[tuple[str, int, int, str], SubstituteLabel] = {}
    waiting = 0
    for study in Study.objects.order_by("-is_imported", "id"):
        items = by_item(tally(study))
        waiting += sum(any(t.votes and not t.settled for t in group) for group in items.values())
        if study.marks_words:
            words |= {(each.text, each.start, each.end): each for each in _marked(items)}
        else:
            judged |= {_subject(label): label for label in (*_proposed(study), *_judged(items))}
    substitutes = list((decided | judged).values())
    return Labels(list(words.values()), substitutes, len(substitutes) - len(judged), waiting)


def _subject(label: SubstituteLabel) -> tuple[str, int, int, str]:
    return label.text, label.start, label.end, label.substitute.lower()


def _marked(items: dict[Item, list[Tally]]) -> Iterator[ComplexityLabel]:
    for item, tallies in items.items():
        for each in tallies:
            if each.label is not None:
                start, end = each.question.start, each.question.end
                yield ComplexityLabel(item.text, start, end, each.label, item.is_random)


def _judged(items: dict[Item, list[Tally]]) -> Iterator[SubstituteLabel]:
    """A good substitute fits and is simpler. One "no" makes it bad, whatever the other answer."""
    for item, tallies in items.items():
        for substitute, labels in verdicts(tallies).items():
            if (good := all(labels.values())) or False in labels.values():
                yield _substitute(item, substitute, good)


def _proposed(study: Study) -> Iterator[SubstituteLabel]:
    proposals: dict[Item, Counter[str]] = defaultdict(Counter)
    answers = Assignment.objects.counted().filter(item__study=study).exclude(proposal="")
    for answer in answers.select_related("item"):
        proposals[answer.item][answer.proposal.lower()] += 1
    for item, counts in proposals.items():
        for wording, count in counts.items():
            if count >= min(SECONDERS, study.answers_per_item) and wording != item.target.lower():
                yield _substitute(item, wording, True)


def _substitute(item: Item, substitute: str, good: bool) -> SubstituteLabel:
    return SubstituteLabel(item.text, item.start, item.end, substitute, good, item.is_random)


def _decided() -> Iterator[SubstituteLabel]:
    """The wording that an editor chose is good, and the suggestions shown above it are not.

    Those below it may never have been read. A word that was kept or ignored says nothing: it may
    be hard and still be the only right word.
    """
    for decision in standing_decisions():
        chosen = decision.wording.strip().lower()
        if 0 < len(chosen.split()) <= LONGEST_WORDING and chosen != decision.text.lower():
            place = decision.sentence, decision.start, decision.end
            for shown in map(str.lower, decision.shown):
                if shown == chosen:
                    break
                yield SubstituteLabel(*place, shown, False)
            yield SubstituteLabel(*place, chosen, True)
