"""If you A or B, C. → C if you: - A, or - B. A list at the start is put after the main clause."""

from collections.abc import Iterator

from simplifier.checks.sentences.items import joiner_before, readings
from simplifier.checks.sentences.moves.lists import LABEL, bullets, is_tidy, paragraph_after
from simplifier.checks.sentences.outline import CONDITIONS, Outline
from simplifier.checks.sentences.proposals import Proposal, batch
from simplifier.text.edits import Edit, Span

OPENERS = frozenset({"if", "when", "where"})
LONGEST_MAIN_CLAUSE = 22
POINTERS = frozenset("it its they them their this these those such he she his her also".split())
"""A main clause that points back with one of these cannot come first."""


def propose(outline: Outline) -> Iterator[Proposal]:
    if outline.words[outline.end :] != ["."] or outline.words[0] not in OPENERS:
        return
    clause = next(iter(outline.children(outline.sentence.root, {"advcl"})), None)
    if clause is None or outline.left_edge(clause):
        return
    stop = outline.before_separators(outline.right_edge(clause))
    main = outline.after_separators(stop)
    main += outline.word(main) == "then"
    if main not in outline.places or not _can_come_first(outline, main):
        return
    tokens = outline.tokens
    moved = Span(tokens[main].start, tokens[outline.end - 1].end)
    text = outline.text(main, outline.end)
    opening = f"{text[0].upper()}{text[1:]} {outline.words[0][0]}"
    for form, starts in readings(outline):
        if starts[-1] >= stop or not is_tidy(outline, starts, stop):
            continue
        if joiner_before(outline, starts[-1]) is not None:
            edits = (
                Edit(tokens[0].start, tokens[0].start + 1, opening),
                *bullets(outline, starts),
                Edit(tokens[stop - 1].end, moved.end, ""),
                *paragraph_after(outline),
            )
            yield Proposal("reordering", LABEL, "list", form, starts, stop, batch(edits), moved)


def _can_come_first(outline: Outline, main: int) -> bool:
    words = set(outline.words[main : outline.end])
    return (
        outline.length(main, outline.end) <= LONGEST_MAIN_CLAUSE
        and not words & (CONDITIONS | {";", ":", "but"})
        and not words & POINTERS
    )
