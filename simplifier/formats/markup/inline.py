"""Collects the tokens of one paragraph after another, as a reader walks along a file."""

import re
from dataclasses import dataclass, replace

from simplifier.formats import limits
from simplifier.formats.blocks import OBJECT, MarkKind, Protected, Style, as_prose
from simplifier.formats.markup.tokens import Role, Token
from simplifier.formats.typesetting import LIGATURES, SOFT_HYPHEN

_TYPESET = "".join(LIGATURES) + SOFT_HYPHEN
_PIECE = re.compile(f"[^{_TYPESET}]+|[{_TYPESET}]")


@dataclass(frozen=True, slots=True)
class Line:
    """A paragraph's tokens. It is ``balanced`` if it closes all that it opens, and nothing else."""

    start: int
    tokens: list[Token]
    balanced: bool

    @property
    def blank(self) -> bool:
        return not any(token.prose for token in self.tokens)


@dataclass(slots=True)
class _Opened:
    name: str
    style: Style
    mark: tuple[MarkKind, str] | None
    index: int | None
    """Of its token; ``None`` if it was opened in an earlier paragraph."""


class Inline:
    """Each method takes the source up to ``end``, from where the last one stopped."""

    def __init__(self, source: str, tally: limits.Tally) -> None:
        self._source, self._tally = source, tally
        self._opened: list[_Opened] = []
        self._tokens: list[Token] = []
        self._start = self.position = 0
        self._last_shown = -1
        self._balanced = True

    @property
    def started(self) -> bool:
        return bool(self._tokens)

    @property
    def depth(self) -> int:
        return len(self._opened)

    @property
    def _style(self) -> Style:
        return self._opened[-1].style if self._opened else frozenset()

    def begin(self, start: int) -> None:
        """Start a paragraph, unless one is under way."""
        if not self._tokens:
            self._start = self.position = start
            self.add(Role.HIDDEN, start)

    def add(self, role: Role, end: int, prose: str = "", item: Protected | None = None) -> None:
        self._tally.add_token(prose)
        if prose:
            self._last_shown = len(self._tokens)
        self._tokens.append(
            Token(role, self._source[self.position : end], prose, self._style, item)
        )
        self.position = max(self.position, end)

    def text(self, end: int) -> None:
        for piece in _PIECE.finditer(self._source, self.position, end):
            self.character(piece.end(), piece[0])

    def character(self, end: int, meaning: str) -> None:
        """Take source, such as an entity, that stands for ``meaning``."""
        if meaning == SOFT_HYPHEN:
            self.add(Role.SILENT, end)
        else:
            self.add(Role.TEXT, end, LIGATURES.get(meaning) or as_prose(meaning))

    def protect(self, end: int, item: Protected) -> None:
        self.add(Role.OBJECT, end, OBJECT, replace(item, label=as_prose(item.label)))

    def space(self, end: int) -> None:
        """Take white space, which shows only after something else that shows."""
        last = self._tokens[-1]
        if last.role in (Role.BREAK, Role.SPACE):
            self._tokens[-1] = replace(last, source=last.source + self._source[self.position : end])
            self.position = end
        elif self._last_shown < 0:
            self.add(Role.HIDDEN, end)
        else:
            after_space = self._tokens[self._last_shown].prose[-1] in " \n"
            self.add(Role.SPACE, end, "" if after_space else " ")

    def open(self, end: int, name: str, mark: MarkKind | None, href: str = "") -> None:
        style = frozenset(outer for outer in self._style if outer[0] != mark)
        made = (mark, as_prose(href)) if mark else None
        self._opened.append(
            _Opened(name, style | {made} if made else style, made, len(self._tokens))
        )
        limits.check_depth(self.depth)
        self.add(Role.HIDDEN, end)

    def close(self, end: int, name: str, label: str = "") -> None:
        names = [opened.name for opened in self._opened]
        index = self._opened[-1].index if names[-1:] == [name] else None
        mark = self._opened[-1].mark if names else None
        if name in names:
            self.forget(len(names) - 1 - names[::-1].index(name))
        self.add(Role.HIDDEN, end)
        if index is None:
            self._balanced = False
        elif index < self._last_shown:
            closer = self._tokens[-1] = replace(self._tokens[-1], role=Role.CLOSE, label=label)
            self._tokens[index] = replace(
                self._tokens[index], role=Role.OPEN, closer=closer, mark=mark
            )

    def leave_open(self) -> None:
        """Note that the last object has no closing tag, so that nothing can be joined on."""
        self._balanced = False

    def forget(self, depth: int) -> None:
        """Drop the elements that were left open below that depth."""
        del self._opened[depth:]

    def finish(self) -> Line:
        tokens = self._tokens
        for index in reversed(range(len(tokens))):
            if tokens[index].role in (Role.SPACE, Role.BREAK):
                tokens[index] = replace(tokens[index], role=Role.HIDDEN, prose="")
            elif tokens[index].prose:
                break
        if len(tokens) > 1 and tokens[-1].role is Role.HIDDEN and tokens[-1].source.isspace():
            tokens.pop()
        line = Line(self._start, tokens, self._balanced and not self._opened)
        for opened in self._opened:
            opened.index = None
        self._tokens, self._last_shown, self._balanced = [], -1, True
        return line
