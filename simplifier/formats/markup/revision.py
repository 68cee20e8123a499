"""A text file with its words and marks edited, and the shape that each paragraph is to get."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from simplifier.formats.blocks import Block
from simplifier.formats.composition import Composition
from simplifier.formats.markup.lists import numbers
from simplifier.formats.markup.marks import Spelling, with_marks
from simplifier.formats.markup.patching import edit_tokens
from simplifier.formats.markup.tokens import MarkupSource, Paragraph, Role, Syntax, Token

NOTHING = "&nbsp;"
"""Holds the place of a paragraph that has no words, so that a reader still finds it."""

Tidy = Callable[[int, int, list[Token], Syntax], list[Token]]
"""Takes the numbers of a patch and of one of the edited paragraphs, and that one's tokens."""


@dataclass(frozen=True, slots=True)
class Written:
    """Where a paragraph's prose now stands. It is ``restyled`` if its markup has another shape."""

    block: Block
    start: int
    end: int
    patch: int | None = None
    restyled: bool = False
    number: int | None = None


class Revision:
    def __init__(
        self, source: MarkupSource, composition: Composition, tidy: Tidy, marks: bool = True
    ) -> None:
        self._source, self._tidy = source, tidy
        self._spelling = Spelling(source.found) if marks else None
        self._pieces: list[str] = []
        self._length = self._taken = 0
        placed = self._placed = list[Written]()
        self._write(composition)
        self.text = "".join(self._pieces) + source.text[self._taken :]
        counted = zip(placed, numbers(composition.paragraphs), strict=True)
        self.paragraphs = [replace(p, number=number) if number else p for p, number in counted]
        self.reshaped = any(
            len(patch.blocks) != len(patch.paragraphs) and patch.blocks[0].ordered
            for patch in composition.patches
        ) or any(paragraph.restyled for paragraph in placed)

    def at(self, paragraph: Paragraph) -> Written:
        """What was written where a paragraph is found, when the text is read again."""
        return self.paragraphs[max(bisect_right(self._starts, paragraph.start) - 1, 0)]

    @cached_property
    def _starts(self) -> list[int]:
        return [paragraph.start for paragraph in self.paragraphs]

    def _write(self, composition: Composition) -> None:
        found, placed, done = self._source.found, self._placed, 0
        for number, patch in enumerate(composition.patches):
            placed += map(self._moved, found[done : patch.paragraphs.start])
            first, done = found[patch.paragraphs.start], patch.paragraphs.stop
            self._add(self._source.text[self._taken : first.start])
            lines = _lines(edit_tokens(self._source, patch))
            # A join that was split again leaves the second paragraph's own marker in place.
            mixed = (
                len(
                    {
                        (b.level, b.ordered)
                        for b in self._source.paragraphs[patch.paragraphs.start : done]
                    }
                )
                > 1
            )
            for block, (tokens, separator) in zip(patch.blocks, lines, strict=True):
                restyled = mixed or block.shape != first.block.shape
                syntax = replace(first.syntax, filler=NOTHING) if restyled else first.syntax
                if self._spelling:
                    tokens = with_marks(tokens, block, syntax, self._spelling)
                start = self._length
                tokens = self._tidy(number, len(placed), tokens, syntax)
                self._add("".join(token.source for token in tokens))
                placed.append(Written(block, start, self._length, number, restyled))
                self._add(separator)
            self._taken = found[done - 1].end
        placed += map(self._moved, found[done:])

    def _moved(self, paragraph: Paragraph) -> Written:
        shift = self._length - self._taken
        return Written(paragraph.block, paragraph.start + shift, paragraph.end + shift)

    def _add(self, piece: str) -> None:
        self._pieces.append(piece)
        self._length += len(piece)


def _lines(tokens: Sequence[Token]) -> Iterator[tuple[list[Token], str]]:
    """The tokens of each paragraph, with the source that parts it from the next."""
    line: list[Token] = []
    for token in tokens:
        if token.role is Role.PARAGRAPH:
            yield line, token.source
            line = []
        else:
            line.append(token)
    yield line, ""
