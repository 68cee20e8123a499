"""Add and remove the markup for bold, italic and links, spelled as the file spells it."""

import html
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from simplifier.formats.blocks import Block, MarkKind, styles_of
from simplifier.formats.markup.tags import without_anchor
from simplifier.formats.markup.tokens import Paragraph, Role, Syntax, Token, cut

_ELEMENTS = {
    "strong": "strong",
    "emphasis": "em",
    "underline": "u",
    "strike": "s",
    "superscript": "sup",
    "subscript": "sub",
    "quotation": "q",
}
_DELIMITERS = {"strong": "**", "emphasis": "*", "strike": "~~"}

_Mark = tuple[MarkKind, str]


class Spelling:
    """How a file writes each mark."""

    def __init__(self, paragraphs: Sequence[Paragraph]) -> None:
        self._paragraphs = paragraphs

    def opener(self, mark: _Mark, markdown: bool) -> Token:
        kind, href = mark
        if usual := self._used[mark, markdown].most_common(1):
            opening, closing = usual[0][0]
        elif markdown and kind in _DELIMITERS:
            opening = closing = _DELIMITERS[kind]
        elif markdown and kind == "link" and not set(href) & set(" \t\n<>()\\|&"):
            opening, closing = "[", f"]({href})"
        elif kind == "link":
            opening, closing = f'<a href="{html.escape(href).replace("|", "&#124;")}">', "</a>"
        else:
            opening, closing = f"<{_ELEMENTS[kind]}>", f"</{_ELEMENTS[kind]}>"
        return Token(Role.OPEN, opening, mark=mark, closer=Token(Role.CLOSE, closing))

    @cached_property
    def _used(self) -> dict[tuple[_Mark, bool], Counter[tuple[str, str]]]:
        """A link's own markup is used again. Other tags are not, if they say more than the mark."""
        used: dict[tuple[_Mark, bool], Counter[tuple[str, str]]] = defaultdict(Counter)
        for paragraph in self._paragraphs:
            for token in paragraph.tokens:
                if token.mark and token.closer and not token.closer.label:
                    bare = " " not in token.source and token.source not in ("<cite>", "<dfn>")
                    if bare or token.mark[0] == "link":
                        pair = without_anchor(token.source), token.closer.source
                        used[token.mark, paragraph.syntax.markdown][pair] += 1
        return used


def with_marks(
    tokens: list[Token], block: Block, syntax: Syntax, spelling: Spelling
) -> list[Token]:
    """Give the tokens of one paragraph the marks that its block has."""
    wanted = styles_of(block)
    if [token.style for token in tokens for _ in token.prose] == wanted:
        return tokens
    cuts = deque(at for at, (a, b) in enumerate(pairwise(wanted), 1) if a != b)
    own = {token.mark: token for token in reversed(tokens) if token.role is Role.OPEN}
    leaves: list[tuple[Token, list[Token]]] = []
    opened: list[Token] = []
    position = 0
    for token in cut(tokens, cuts, syntax):
        if token.role is Role.OPEN:
            opened.append(token)
            if token.mark or token.source == without_anchor(token.source):
                continue
            token = Token(Role.HIDDEN, "", style=token.style)  # An anchor stays, even if empty.
        elif token.role is Role.CLOSE:
            opened.pop()
            continue
        if token.prose:
            style = wanted[position]
        else:
            inside = 0 < position < len(wanted)
            style = wanted[position - 1] & wanted[position] if inside else frozenset()
        around = [opener for opener in opened if opener.mark in style or not opener.mark]
        added = (
            own.get(m) or spelling.opener(m, syntax.markdown) for m in sorted(style - token.style)
        )
        leaves.append((token, [*around, *added]))
        position += len(token.prose)
    return list(_nested(leaves))


def _identity(opener: Token) -> object:
    """Stretches of one mark that are written alike become one when they touch."""
    return (opener.source, opener.closer and opener.closer.source) if opener.mark else id(opener)


def _nested(leaves: Sequence[tuple[Token, list[Token]]]) -> Iterator[Token]:
    """Write each leaf within its openers. Emphasis gives way, so that a link stays in one piece."""
    ends: list[dict[object, int]] = [{}]
    for index in reversed(range(len(leaves))):
        ends.append({key: ends[-1].get(key, index) for key in map(_identity, leaves[index][1])})
    opened: list[Token] = []
    written: set[int] = set()
    for (leaf, openers), end in zip((*leaves, (None, [])), reversed(ends), strict=True):
        present = set(map(_identity, opened))
        firm = (end[_identity(o)] for o in openers if _identity(o) not in present and _is_firm(o))
        reach = max(firm, default=0)
        lasting = (end.get(_identity(o), -1) >= (0 if _is_firm(o) else reach) for o in opened)
        kept = [*lasting, False].index(False)
        yield from (opener.closer for opener in reversed(opened[kept:]) if opener.closer)
        del opened[kept:]
        for opener in sorted(openers, key=lambda opener: -end[_identity(opener)]):
            if _identity(opener) not in map(_identity, opened):
                again = id(opener) in written
                yield replace(opener, source=without_anchor(opener.source)) if again else opener
                opened.append(opener)
                written.add(id(opener))
        if leaf and leaf.source:
            yield leaf


def _is_firm(opener: Token) -> bool:
    return opener.mark is None or opener.mark[0] in ("link", "quotation")
