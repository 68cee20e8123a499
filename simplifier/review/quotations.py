"""Where a document quotes someone, within a block or over several."""

import re
from collections.abc import Iterator, Sequence

from simplifier.formats.blocks import Block
from simplifier.text.edits import Span

LONGEST_RUN = 30
"""In blocks. A quotation mark that nothing closes by then is a slip."""

_INSIDE = r"(?:(?!\n\s*\n)[^{}]){{1,3000}}"
QUOTATION = re.compile(
    "|".join(
        (
            "“" + _INSIDE.format("“”") + "”",
            r'(?<![\w"])"(?=\S)' + _INSIDE.format('"') + '"',
            r"(?<!\w)‘(?:[^‘’\n]|’(?=\w)){1,1000}’(?!\w)",
            r"(?<![\w'])'(?=[A-Za-z])(?:[^'\n]|'(?=\w)){1,300}(?<=\S)'(?!\w)",
        )
    )
)
OPENING = re.compile(r"“|(?<![^\s(\[—])[\"‘](?=[^\W\d])")
CLOSING = re.compile(r"”|(?<=[^\s\d])\"(?!\w)|(?<=[.!?])’(?!\w)")
OPENS_BLOCK = re.compile(r"\s*[“\"‘]")


def quotations(block: Block, continued: bool = False, unfinished: bool = False) -> list[Span]:
    """``continued`` and ``unfinished`` say that one runs on from or into another block."""
    text = block.text
    if block.kind == "quote" or block.quoted:
        return [Span(0, len(text))]
    spans = [Span(*found.span()) for found in QUOTATION.finditer(text)]
    spans += [Span(mark.start, mark.end) for mark in block.marks if mark.kind == "quotation"]
    if continued:
        closing = CLOSING.search(_unpaired(text))
        spans.append(Span(0, closing.end() if closing else len(text)))
    if unfinished and (opening := OPENING.search(_unpaired(text))):
        spans.append(Span(opening.start(), len(text)))
    return spans


def long_quotations(blocks: Sequence[Block]) -> Iterator[tuple[range, range]]:
    """For each quotation over several blocks: those that leave it open, and those that it enters.

    Either it has one pair of marks, or each of its paragraphs opens with a mark.
    """
    rests = [_unpaired(block.text) for block in blocks]
    for first, rest in enumerate(rests):
        if not OPENING.search(rest):
            continue
        for last in range(first + 1, min(first + LONGEST_RUN, len(blocks))):
            block, reopens = blocks[last], OPENS_BLOCK.match(blocks[last].text)
            if CLOSING.search(rests[last]):
                yield range(first, last), range(first + 1, last + 1)
                break
            if reopens and not OPENS_BLOCK.match(rests[last]):  # The last, with its own pair.
                if all(OPENS_BLOCK.match(rest) for rest in rests[first + 1 : last]):
                    yield range(first, last), range(0)
                    break
            elif block.kind == "heading" or (OPENING.search(rests[last]) and not reopens):
                break


def _unpaired(text: str) -> str:
    """The same offsets, without the quotations that the text itself closes."""
    return QUOTATION.sub(lambda found: "_" * len(found[0]), text)
