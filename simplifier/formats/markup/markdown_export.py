"""Write edits into Markdown so that it still reads as the editor saw it.

Any edit can wake up markup: a split before "1986." starts a list, and a deletion can bring two
asterisks together. So each paragraph is written with the fewest escapes first, the file is read
again, and only a paragraph that came out wrong is written more cautiously.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from html import escape

from simplifier.formats.blocks import Block, styles_of
from simplifier.formats.composition import Composition
from simplifier.formats.encoding import Decoded
from simplifier.formats.markup.anchors import moved_targets, relink
from simplifier.formats.markup.html_export import filled_in
from simplifier.formats.markup.html_structure import restructure_html
from simplifier.formats.markup.markdown import read_markdown
from simplifier.formats.markup.markdown_structure import restructure_markdown
from simplifier.formats.markup.markdown_style import Style
from simplifier.formats.markup.patching import Replacement, drop_empty_pairs, splice
from simplifier.formats.markup.revision import Revision
from simplifier.formats.markup.tokens import MarkupSource, Paragraph, Role, Syntax, Token

_ELEMENTS = {"*": "em", "_": "em", "**": "strong", "__": "strong", "~": "del", "~~": "del"}
_BLOCK_START = re.compile(r"\A([0-9]*)([-+=:>.)!?/])")
_EVER_ACTIVE = re.compile(r"[\\`*_\[\]<~|#&{$^]|!\Z|\A[(:]|%(?=%)|\+(?=\+)|:(?=[a-z])")
_BLANKS = (Role.SPACE, Role.BREAK)


class Caution(IntEnum):
    NEW_TEXT_ESCAPED = 0
    ALL_TEXT_ESCAPED = 1
    EMPHASIS_AS_HTML = 2


def write_markdown(source: MarkupSource, composition: Composition, decoded: Decoded) -> bytes:
    newline, cautions = decoded.newline, dict[int, Caution]()
    moved = moved_targets(composition, source.text)

    anchors = {new: old for old, new in moved.items() if isinstance(new, int)}

    def tidy(patch: int, paragraph: int, tokens: list[Token], syntax: Syntax) -> list[Token]:
        if paragraph in anchors:
            tokens = [*tokens, Token(Role.HIDDEN, f'<a id="{escape(anchors[paragraph])}"></a>')]
        if not syntax.markdown:
            return filled_in(tokens, syntax)
        return _tidy(tokens, syntax, cautions.get(patch, Caution.NEW_TEXT_ESCAPED))

    for caution in (Caution.ALL_TEXT_ESCAPED, Caution.EMPHASIS_AS_HTML, None):
        revision = Revision(source, composition, tidy)
        again = read_markdown(revision.text, newline)
        if caution is None or not (wrong := _misread(revision, again.found, source, composition)):
            break
        cautions |= dict.fromkeys(wrong, caution)

    changes: list[Replacement] = []
    if revision.reshaped:
        style = Style(source.text, source.found)
        changes += restructure_markdown(revision, again.found, style, newline)
        changes += restructure_html(revision, again, "")
    text = splice(revision.text, changes)
    if renamed := {old: new for old, new in moved.items() if isinstance(new, str)}:
        text = splice(text, relink(text, read_markdown(text, newline).found, renamed))
    return decoded.encode(text, "xmlcharrefreplace")


def _misread(
    revision: Revision, found: Sequence[Paragraph], source: MarkupSource, composition: Composition
) -> set[int]:
    """The numbers of the patches that do not read as they should, before any new shape."""
    read: dict[int | None, list[object]] = defaultdict(list)
    for paragraph in found:
        written = revision.at(paragraph)
        if written.patch is not None and paragraph.start <= written.end:
            read[written.patch] += _look(paragraph.block, paragraph.block.kind)
    return {
        number
        for number, patch in enumerate(composition.patches)
        # One without a frame was stored by another reader, and would never read the same.
        if all(source.found[index].frame for index in patch.paragraphs)
        and (kind := source.paragraphs[patch.paragraphs.start].kind)
        and read[number] != [look for block in patch.blocks for look in _look(block, kind)]
    }


def _look(block: Block, kind: str) -> list[object]:
    styled = zip(block.text, styles_of(block), strict=True)
    marks = [{mark for mark, _ in style} for letter, style in styled if not letter.isspace()]
    return [(kind, block.text.split(), marks)] if marks else []


def _tidy(tokens: Iterable[Token], syntax: Syntax, caution: Caution) -> list[Token]:
    line = _trim(_tighten(piece for token in tokens for piece in _with_spaces_apart(token)), syntax)
    if caution >= Caution.ALL_TEXT_ESCAPED:
        line = list(_escape_all(line))
    if caution >= Caution.EMPHASIS_AS_HTML:
        line = list(map(_as_html, line))
    return list(_keep_targets(line)) if line else [Token(Role.TEXT, syntax.filler)]


def _with_spaces_apart(token: Token) -> Iterator[Token]:
    if token.role is not Role.TEXT:
        yield token
        return
    words = token.source.strip()
    before, _, after = token.source.partition(words) if words else (token.source, "", "")
    if before:
        yield Token(Role.SPACE, before, before)
    if words:
        yield replace(token, source=words, prose=token.prose[len(before) : -len(after) or None])
    if after:
        yield Token(Role.SPACE, after, after)


def _delimits(token: Token, role: Role) -> bool:
    return token.role is role and token.source in _ELEMENTS


def _reopens(closer: Token, token: Token) -> bool:
    return token.role is Role.OPEN and token.source == closer.source


def _tighten(tokens: Iterable[Token]) -> list[Token]:
    """Emphasis may not start or end with a space, nor end and start again at once."""
    tight: list[Token] = []
    for token in tokens:
        at = len(tight)
        if token.role in _BLANKS:
            while at and _delimits(tight[at - 1], Role.OPEN):
                at -= 1
        elif _delimits(token, Role.CLOSE):
            while at and tight[at - 1].role in _BLANKS:
                at -= 1
        elif at and _delimits(tight[-1], Role.CLOSE) and _reopens(tight[-1], token):
            tight.pop()
            continue
        tight.insert(at, token)
    return drop_empty_pairs(tight)


def _trim(tokens: Iterable[Token], syntax: Syntax) -> list[Token]:
    """At the start or end of a line, spaces would mean code or a line break."""
    kept: list[Token] = []
    for token in tokens:
        line_start = not kept or (kept[-1].role in _BLANKS and kept[-1].ends_line)
        if token.role in _BLANKS and line_start:
            if token.role is Role.BREAK and kept:
                kept.append(replace(token, source=syntax.line_break))
            continue
        while token.role in _BLANKS and token.source.startswith(("\r", "\n", " \n", " \r")):
            if kept[-1].role is not Role.SPACE or kept[-1].ends_line:
                break
            kept.pop()
        kept.append(token)
    while kept and kept[-1].role in _BLANKS:
        kept.pop()
    return kept


def _escape_all(tokens: Iterable[Token]) -> Iterator[Token]:
    digits_only = True
    for token in tokens:
        if token.role is Role.TEXT:
            source = _EVER_ACTIVE.sub(r"\\\g<0>", token.prose)
            if digits_only:
                source = _BLOCK_START.sub(r"\1\\\2", source)
            token = replace(token, source=source)
        digits_only = token.ends_line or (digits_only and token.source.isdigit())
        yield token


def _as_html(token: Token) -> Token:
    if _delimits(token, Role.OPEN):
        return replace(token, source=f"<{_ELEMENTS[token.source]}>")
    if _delimits(token, Role.CLOSE):
        return replace(token, source=f"</{_ELEMENTS[token.source]}>")
    return token


def _keep_targets(tokens: Sequence[Token]) -> Iterator[Token]:
    """``[terms]`` names its target by its text. Reworded, it becomes ``[rules][terms]``."""
    opened = []
    for index, token in enumerate(tokens):
        if token.role is Role.OPEN:
            opened.append(index)
        elif token.role is Role.CLOSE:
            first = opened.pop() + 1
            if token.label and token.label != "".join(t.source for t in tokens[first:index]):
                token = replace(token, source=f"][{token.label}]")
        yield token
