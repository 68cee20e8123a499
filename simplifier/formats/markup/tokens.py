"""A paragraph of a text file as tokens, whose sources add up to its stretch of the file."""

import re
from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate

from simplifier.formats.blocks import Block, MarkKind, Protected, Style, marks_of
from simplifier.formats.markup.lists import only_needed_numberings


class Role(Enum):
    TEXT = auto()
    SPACE = auto()
    """White space, a wrapped line's end included. It shows as one space, or as none."""
    BREAK = auto()
    OBJECT = auto()
    OPEN = auto()
    CLOSE = auto()
    HIDDEN = auto()
    """Markup that outlives any edit, such as a comment."""
    SILENT = auto()
    """A place where a word may be broken. It goes when the letters beside it change."""
    PARAGRAPH = auto()


@dataclass(frozen=True, slots=True)
class Token:
    """``style`` holds for the token's prose and for anything written straight after it.

    An ``OPEN`` token knows its ``closer``, and the ``mark`` that it makes. ``label`` is set on the
    ``CLOSE`` token of a Markdown link whose text is also the name of its target.
    """

    role: Role
    source: str
    prose: str = ""
    style: Style = frozenset()
    protected: Protected | None = None
    closer: "Token | None" = None
    label: str = ""
    mark: tuple[MarkKind, str] | None = None

    @property
    def verbatim(self) -> bool:
        return self.role is Role.TEXT and len(self.source) == len(self.prose)

    @property
    def ends_line(self) -> bool:
        return "\n" in self.source or "\r" in self.source


@dataclass(frozen=True, slots=True)
class Syntax:
    """How to write at one place in a file. ``filler`` stands in for prose that is all deleted."""

    escape: Callable[[str], str]
    separator: str
    line_break: str
    markdown: bool = False
    filler: str = ""


@dataclass(frozen=True)
class Paragraph:
    """The first token is an empty one, with the style that holds before any of the markup.

    ``frame`` is the innermost of the HTML elements or Markdown containers that it stands in.
    """

    block: Block
    start: int
    tokens: Sequence[Token]
    syntax: Syntax
    frame: object = None

    @cached_property
    def end(self) -> int:
        return self.start + sum(len(token.source) for token in self.tokens)

    @cached_property
    def _starts(self) -> tuple[list[int], list[int]]:
        prose = accumulate((len(token.prose) for token in self.tokens), initial=0)
        source = accumulate((len(token.source) for token in self.tokens), initial=self.start)
        return list(prose), list(source)

    def offset(self, offset: int) -> int:
        prose, source = self._starts
        index = bisect_right(prose, offset) - 1
        inside = index < len(self.tokens) and self.tokens[index].verbatim
        return source[index] + (offset - prose[index] if inside else 0)


def filled(block: Block, tokens: Sequence[Token]) -> Block:
    """Give a block the prose, marks and objects of its tokens."""
    return replace(
        block,
        text="".join(token.prose for token in tokens),
        marks=marks_of((token.prose, token.style) for token in tokens),
        objects=tuple(token.protected for token in tokens if token.protected),
    )


def cut(tokens: Iterable[Token], cuts: deque[int], syntax: Syntax) -> Iterator[Token]:
    """The same source, with a token ending at each of those offsets in the prose."""
    position = 0
    for token in tokens:
        done = 0
        while cuts and cuts[0] < position + len(token.prose):
            if (at := cuts.popleft() - position) > done:
                yield _slice(token, done, at, syntax)
                done = at
        yield _slice(token, done, len(token.prose), syntax) if done else token
        position += len(token.prose)


def _slice(token: Token, start: int, end: int, syntax: Syntax) -> Token:
    prose = token.prose[start:end]
    source = token.source[start:end] if token.verbatim else syntax.escape(prose)
    return replace(token, source=source, prose=prose)


class MarkupSource:
    """What the three text formats share once their paragraphs are found."""

    def __init__(self, text: str, found: Sequence[Paragraph], notices: Sequence[str] = ()) -> None:
        self.text = text
        self.found = found
        self.paragraphs = only_needed_numberings([paragraph.block for paragraph in found])
        self.notices = notices

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer(r"\r\n?|\n", self.text))]

    def offset(self, paragraph: int, offset: int) -> int:
        return self.found[paragraph].offset(offset)

    def locate(self, paragraph: int, offset: int) -> tuple[int, int]:
        position = self.offset(paragraph, offset)
        line = bisect_right(self._line_starts, position)
        return line, position - self._line_starts[line - 1] + 1
