"""What retraining learns from: studies, imports and editors' decisions."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from annotation.models import Item, Study
from annotation.models.items import one_line, verdict_of
from annotation.quality.proposals import agreed_proposals
from annotation.quality.tallies import Tally, by_item, tally, verdicts
from annotation.retraining.decisions import decided_rewrites, decided_substitutes
from simplifier.adapt.labels import ComplexityLabel, Labels, RewriteLabel, SubstituteLabel

Tallies = dict[Item, list[Tally]]
Label = TypeVar("Label", ComplexityLabel, SubstituteLabel, RewriteLabel)


@dataclass
class Collected(Labels):
    """``waiting`` counts the items that have answers, but not yet enough to give labels."""

    from_editors: int = 0
    waiting: int = 0


def collect_labels(until: datetime | None = None) -> Collected:
    """Each word, substitute or rewrite is labelled once, from what was said up to a time.

    A later study outranks an earlier one, any study an import, and an import an editor.
    """
    words: list[ComplexityLabel] = []
    substitutes: list[SubstituteLabel] = []
    rewrites: list[RewriteLabel] = []
    waiting = 0
    for study in Study.objects.order_by("-is_imported", "id"):
        items = by_item(tally(study, until=until))
        waiting += sum(any(t.votes and not t.settled for t in group) for group in items.values())
        if study.marks_words:
            words += _marked(items)
        elif study.judges_rewrites:
            rewrites += _verdicts(items)
        else:
            substitutes += [*_proposed(study, until), *_judged(items, approved=study.is_imported)]
    judged = len(_latest(substitutes)) + len(_latest(rewrites))
    substitutes = _latest([*decided_substitutes(until), *substitutes])
    rewrites = _latest([*decided_rewrites(until), *rewrites])
    from_editors = len(substitutes) + len(rewrites) - judged
    return Collected(_latest(words), substitutes, rewrites, from_editors, waiting)


def _latest(labels: list[Label]) -> list[Label]:
    """A spreadsheet has one line a text, so line ends do not tell texts apart."""
    flat = {text: one_line(text) for text in {label.text for label in labels}}
    return list({(flat[label.text], label.subject): label for label in labels}.values())


def _marked(items: Tallies) -> Iterator[ComplexityLabel]:
    for item, tallies in items.items():
        for each in tallies:
            if each.label is not None:
                start, end = each.question.start, each.question.end
                yield ComplexityLabel(item.text, start, end, each.label, item.is_sampled)


def _judged(items: Tallies, approved: bool) -> Iterator[SubstituteLabel]:
    """A good substitute fits and is simpler. One "no" makes it bad, whatever the other answer."""
    for item, tallies in items.items():
        for substitute, labels in verdicts(tallies).items():
            if (good := all(labels.values())) or False in labels.values():
                place = item.text, item.start, item.end
                yield SubstituteLabel(*place, substitute, good, item.is_sampled, approved)


def _proposed(study: Study, until: datetime | None) -> Iterator[SubstituteLabel]:
    for item, wordings in agreed_proposals(study, until).items():
        place = item.text, item.start, item.end
        yield from (SubstituteLabel(*place, w, True, random=False, approved=True) for w in wordings)


def _verdicts(items: Tallies) -> Iterator[RewriteLabel]:
    """One that needs a touch is neither worth offering as it stands, nor a fault."""
    for item, tallies in items.items():
        for rewrite, steps in verdicts(tallies).items():
            if (verdict := verdict_of(steps)) not in (None, "touch"):
                yield RewriteLabel(item.text, rewrite, verdict == "good", item.is_sampled)
