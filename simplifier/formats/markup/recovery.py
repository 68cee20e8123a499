"""Find stored blocks by their words, in a stretch of a text file that now reads as other blocks."""

import re
from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import accumulate

from simplifier.formats.blocks import OBJECT, Block, Protected
from simplifier.formats.markup.html import TEMPLATE
from simplifier.formats.markup.tokens import MarkupSource, Paragraph, Role, Syntax, Token, cut

_WORD = re.compile(r"\w+|\W")
_PIECE = re.compile(r"([ \t]*+[\r\n][\s>]*+)|([^\r\n]*\S|[^\r\n]+)")
_TAG = re.compile(f"({TEMPLATE.pattern})", re.M)
_LOOK_AHEAD = 20_000
_VERBATIM = Syntax(str, "", "")

_Stretch = tuple[int, int, str | None]
"""A start and an end in the file's words, and what the block has there if it is not the same."""


def recover(
    source: MarkupSource, paragraphs: range, blocks: Sequence[Block], newline: str
) -> Iterator[Paragraph]:
    """The ``blocks`` stand in or around those ``paragraphs``, and between their neighbours."""
    if not blocks:
        return
    found = source.found
    start = found[paragraphs.start - 1].end if paragraphs.start else 0
    end = found[paragraphs.stop].start if paragraphs.stop < len(found) else len(source.text)
    objects = {item for block in blocks for item in block.objects}
    tokens = list(
        _exposed(source.text, start, end, found[paragraphs.start : paragraphs.stop], objects)
    )
    words = "".join(token.prose for token in tokens)

    located, position = [], 0
    for block in blocks:
        located.append(_locate(block, words, position))
        position = located[-1][-1][1]
    cuts = deque(at for stretches in located for stretch in stretches for at in stretch[:2])
    tokens = list(cut(tokens, cuts, _VERBATIM))
    in_words = list(accumulate((len(token.prose) for token in tokens), initial=0))
    in_file = list(accumulate((len(token.source) for token in tokens), initial=start))
    ends = [paragraph.end for paragraph in found[paragraphs.start : paragraphs.stop]]
    usual = next((p for p in found if p.block.splittable), found[0]).syntax

    done = 0
    for block, stretches in zip(blocks, located, strict=True):
        first = at = max(done, bisect_right(in_words, stretches[0][0]) - 1)
        while first > done and tokens[first - 1].role is Role.OPEN:
            first -= 1
        own = [Token(Role.HIDDEN, ""), *tokens[first:at]]
        for _, stop, prose in stretches:
            done = max(at, bisect_left(in_words, stop))
            own += tokens[at:done] if prose is None else _standing_for(tokens[at:done], prose)
            at = done
        while done < len(tokens) and tokens[done].role is Role.CLOSE:
            own.append(tokens[done])
            done += 1
        # It is written as what now stands in its place is, unless only one of them is an item.
        index = paragraphs.start + bisect_left(ends, in_file[first])
        alike = (
            other.syntax
            for other in found[index : index + 2]
            if other.start <= in_file[done] and other.block.splittable
            if (other.block.kind == "item") == (block.kind == "item")
        )
        syntax = next(alike, replace(usual, separator=newline * 2, filler=""))
        yield Paragraph(block, in_file[first], _balanced(own), syntax)


def _exposed(
    text: str, start: int, end: int, paragraphs: Sequence[Paragraph], objects: Collection[Protected]
) -> Iterator[Token]:
    """Tokens in which all that may once have been read as prose is prose."""
    for paragraph in paragraphs:
        yield from _as_prose(text[start : paragraph.start])
        for token in paragraph.tokens:
            new = token.role is Role.OBJECT and token.protected not in objects
            yield from _as_prose(token.source) if new else [token]
        start = paragraph.end
    yield from _as_prose(text[start:end])


def _as_prose(source: str) -> Iterator[Token]:
    for index, text in enumerate(_TAG.split(source)):
        if index % 2:
            yield Token(Role.OBJECT, text, OBJECT)
            continue
        for piece in _PIECE.findall(text):
            yield (
                Token(Role.TEXT, piece[1], piece[1])
                if piece[1]
                else Token(Role.SPACE, piece[0], " ")
            )


def _locate(block: Block, words: str, start: int) -> list[_Stretch]:
    if not block.editable:
        return [(start, start, block.text)]
    if (exact := words.find(block.text, start, start + _LOOK_AHEAD + len(block.text))) >= 0:
        return [(exact, exact + len(block.text), None)]
    old = _WORD.findall(block.text)
    new = _WORD.findall(words, start, start + _LOOK_AHEAD + len(block.text))
    offsets = list(accumulate(map(len, new), initial=start))
    stretches: list[_Stretch] = [
        (offsets[c], offsets[d], None if kind == "equal" else "".join(old[a:b]))
        for kind, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    ]
    # What stands before and after the block's words is not part of it.
    (_, first, leading), (last, end, trailing) = stretches[0], stretches[-1]
    if trailing is not None:
        stretches[-1] = (last, min(end, last + len(trailing)), trailing)
    if leading is not None and len(stretches) > 1:
        stretches[0] = (max(start, first - len(leading)), first, leading)
    return stretches


def _standing_for(tokens: Sequence[Token], prose: str) -> Iterator[Token]:
    """No edit can remove an object, so the source goes with the first one."""
    source = "".join(token.source for token in tokens)
    before, found, after = prose.partition(OBJECT)
    if found:
        yield from (Token(Role.TEXT, "", before), Token(Role.OBJECT, source, OBJECT))
        yield from (Token(Role.OBJECT, "", letter) for letter in after)
    else:
        yield Token(Role.TEXT if prose else Role.HIDDEN, source, prose)


def _balanced(tokens: list[Token]) -> list[Token]:
    depths = list(accumulate((t.role is Role.OPEN) - (t.role is Role.CLOSE) for t in tokens))
    if min(depths) == depths[-1] == 0:
        return tokens
    return [
        replace(t, role=Role.HIDDEN) if t.role in (Role.OPEN, Role.CLOSE) else t for t in tokens
    ]
