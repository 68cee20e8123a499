"""Make a patch's changes to the tokens of a text file, leaving all other source as it is."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from simplifier.formats.blocks import PARAGRAPH
from simplifier.formats.changes import Change, Insertion, Patch
from simplifier.formats.markup.tags import without_anchor
from simplifier.formats.markup.tokens import MarkupSource, Role, Syntax, Token, cut

Replacement = tuple[int, int, str]
"""The start and end of a stretch of the file, and what to write there."""


def splice(text: str, replacements: Iterable[Replacement]) -> str:
    pieces, position = [], 0
    for start, end, new in sorted(replacements, key=lambda change: change[:2]):
        pieces += [text[position:start], new]
        position = end
    return "".join(pieces) + text[position:]


def edit_tokens(source: MarkupSource, patch: Patch) -> list[Token]:
    """Return the tokens of a patch's paragraphs after its changes."""
    paragraphs = source.found[patch.paragraphs.start : patch.paragraphs.stop]
    syntax = paragraphs[0].syntax
    tokens = list(paragraphs[0].tokens)
    for before, paragraph in pairwise(paragraphs):
        gap = source.text[before.end : paragraph.start]
        tokens += [Token(Role.PARAGRAPH, gap, PARAGRAPH, tokens[-1].style), *paragraph.tokens]

    cuts = deque(offset for change in patch.changes for offset in (change.start, change.end))
    pending = deque(cut(tokens, cuts, syntax))
    edited, position = [pending.popleft()], 0
    for change in patch.changes:
        while position < change.start:
            edited.append(pending.popleft())
            position += len(edited[-1].prose)
        window = []
        while pending and position + len(pending[0].prose) <= change.end:
            window.append(pending.popleft())
            position += len(window[-1].prose)
        edited += _change(edited[-1], window, change, syntax)
    return _unwrap_empty_lines(drop_empty_pairs(_close_at_splits((*edited, *pending))))


def _change(
    before: Token, window: Sequence[Token], change: Change, syntax: Syntax
) -> Iterator[Token]:
    """Yield what is left of the deleted prose and the markup around it, with the new text.

    Each insertion goes at the place in that markup where its style holds.
    """
    places = [before, *window]
    ties = [
        (index == 0 or not token.prose, index if change.start else -index * (not token.prose))
        for index, token in enumerate(places)
    ]
    inserted: dict[int, list[Token]] = {}
    at = 0
    for insertion in change.insertions:
        if insertion.text != PARAGRAPH:
            fits = ((len(t.style ^ insertion.style), ties[i], i) for i, t in enumerate(places))
            at = min(fit for fit in fits if fit[-1] >= at)[-1]
        inserted.setdefault(at, []).extend(_new_tokens(insertion, places[at], syntax))

    yield from inserted.get(0, ())
    # White space that was collapsed into the space before it would now show.
    after_space = change.start == change.end
    for index, token in enumerate(window, 1):
        if token.prose:
            after_space = token.prose[-1] in " \n"
        elif token.role is not Role.SILENT and not (token.role is Role.SPACE and after_space):
            yield token
        yield from inserted.get(index, ())


def _new_tokens(insertion: Insertion, place: Token, syntax: Syntax) -> Iterator[Token]:
    for piece in re.split("(\n)", insertion.text):
        if piece == PARAGRAPH:
            yield Token(Role.PARAGRAPH, syntax.separator, piece, place.style)
        elif piece == "\n":
            yield Token(Role.BREAK, syntax.line_break, piece, place.style)
        elif piece:
            yield Token(Role.TEXT, syntax.escape(piece), piece, place.style)


def _close_at_splits(tokens: Iterable[Token]) -> Iterator[Token]:
    opened: list[Token] = []
    for token in tokens:
        if token.role is Role.PARAGRAPH:
            yield from (opener.closer for opener in reversed(opened) if opener.closer)
            yield token
            yield from (replace(opener, source=without_anchor(opener.source)) for opener in opened)
            continue
        if token.role is Role.OPEN:
            opened.append(token)
        elif token.role is Role.CLOSE:
            opened.pop()
        yield token


def drop_empty_pairs(tokens: Iterable[Token]) -> list[Token]:
    """Remove emphasis and links that have lost all their text, unless a link may point at them."""
    kept: list[Token] = []
    for token in tokens:
        emptied = token.role is Role.CLOSE and kept[-1].role is Role.OPEN
        if emptied and without_anchor(kept[-1].source) == kept[-1].source:
            kept.pop()
        elif token.source:
            kept.append(token)
    return kept


def _unwrap_empty_lines(tokens: list[Token]) -> list[Token]:
    """A wrapped line that has lost its words must not become the blank line between paragraphs."""
    for order in (range(len(tokens)), range(len(tokens) - 1, -1, -1)):
        empty = True
        for index in order:
            token = tokens[index]
            if token.role is Role.SPACE and token.ends_line and token.prose and empty:
                tokens[index] = replace(token, source=" ")
            elif token.role in (Role.SPACE, Role.BREAK, Role.PARAGRAPH) and token.ends_line:
                empty = True
            elif token.source.strip():
                empty = False
    return tokens
