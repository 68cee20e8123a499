"""We need A, B and C. → We need: - A - B, and - C."""

import re
from collections.abc import Iterator, Sequence

from simplifier.checks.sentences.items import CONJUNCTIONS, item_stop, joiner_before, readings
from simplifier.checks.sentences.moves import clauses, semicolons
from simplifier.checks.sentences.outline import Outline
from simplifier.checks.sentences.proposals import Proposal, batch, close
from simplifier.text.edits import Edit

LABEL = "Make a list"
SHORTEST_OF_TWO = 3
"""In words. Two items read better in the sentence if either is shorter."""

NO_LEAD_IN = frozenset({"a", "an", "and", "or", "between", ";"})

_NEXT_SENTENCE = re.compile(r"[^\w\s]*([^\S\n]*\n?[^\S\n]*)(?=\S)(?![-*•] )")


def propose(outline: Outline) -> Iterator[Proposal]:
    """A list runs to the end of the sentence, or to a statement that can follow it as its own."""
    if outline.words[outline.end :] not in ([], ["."], ["!"]):
        return
    statements = [
        each
        for each in (*clauses.propose(outline), *semicolons.propose(outline))
        if outline.tokens[outline.top(each.cuts[0], outline.end)].head == outline.sentence.root
    ]
    for form, starts in readings(outline):
        if outline.length(0, starts[0]) < 2 or not is_tidy(outline, starts, outline.end):
            continue
        if _may_end(outline, starts, outline.end):
            whole = batch([*bullets(outline, starts), *paragraph_after(outline)])
            yield Proposal("lists", LABEL, "list", form, starts, outline.end, whole)
        for statement in statements:
            (stop,) = statement.cuts
            if stop > starts[-1] + 1 and _may_end(outline, starts, stop):
                after = [*line_break(outline, stop, "\n\n"), *_trimmed(statement)]
                both = batch([*bullets(outline, starts), *after])
                yield Proposal("lists", LABEL, "list", form, starts, stop, both)


def is_tidy(outline: Outline, starts: Sequence[int], stop: int) -> bool:
    """Whether the items are long enough, joined alike, and leave no part of the list behind."""
    first = outline.length(starts[0], item_stop(outline, starts[1]))
    if len(starts) == 2 and min(first, outline.length(starts[1], stop)) < SHORTEST_OF_TWO:
        return False
    if outline.word(starts[0] - 1) in NO_LEAD_IN or outline.words[starts[-1]].startswith("etc"):
        return False
    if {"either", "both", "neither"} & set(outline.words[starts[0] : starts[0] + 2]):
        return False
    if outline.word(starts[0] + 2) == ")":
        return True
    lead, openers = outline.word(starts[0] - 1), [outline.words[at] for at in starts]
    if lead in openers[1:] and lead != openers[0]:
        return False
    joiners = [joiner_before(outline, start) for start in starts[1:]]
    words = {at and outline.words[at] for at in joiners}
    if "nor" in words or (any(joiners[:-1]) and len(words) > 1):
        return False
    items = zip(starts, (item_stop(outline, start) for start in starts[1:]), strict=False)
    return not any(";" in outline.words[start:after] for start, after in items)


def bullets(outline: Outline, starts: Sequence[int]) -> list[Edit]:
    """A colon before the first item, and each item on its own line with its "and" or "or"."""
    edits = [*close(outline, starts[0], ":"), *line_break(outline, starts[0], "\n- ")]
    for start in starts[1:]:
        joiner = joiner_before(outline, start)
        if joiner is None:
            edits += close(outline, start, "")
        else:
            edits += close(outline, joiner, ",")
            first, last = outline.tokens[joiner], outline.tokens[start - 1]
            if outline.words[joiner] not in CONJUNCTIONS:
                edits.append(Edit(first.start, last.end, "and"))
            elif outline.is_separator(start - 1):
                edits += close(outline, start, "")
        edits += line_break(outline, start, "\n- ")
    source = outline.sentence.source
    return [edit for edit in edits if source[edit.start : edit.end] != edit.text]


def line_break(outline: Outline, at: int, text: str) -> list[Edit]:
    """In place of the space before a token."""
    end = outline.tokens[at].start
    gap = outline.sentence.source[outline.tokens[at - 1].end : end]
    return [Edit(end - (len(gap) - len(gap.rstrip())), end, text)]


def paragraph_after(outline: Outline) -> list[Edit]:
    """Keep the next sentence out of the last item."""
    found = _NEXT_SENTENCE.match(outline.sentence.source, outline.sentence.end)
    return [Edit(*found.span(1), "\n\n")] if found and found[1] else []


def _may_end(outline: Outline, starts: Sequence[int], stop: int) -> bool:
    """Not if the parse finds the sentence's own verb or subject after the last item's start."""
    root = outline.sentence.root
    return root < starts[-1] and len(outline.tops(starts[-1], stop)) <= 2


def _trimmed(statement: Proposal) -> list[Edit]:
    return [Edit(edit.start, edit.end, edit.text.lstrip()) for edit in statement.edits]
