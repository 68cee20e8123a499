"""Write edits into Markdown so that it still reads as the editor saw it.

Any edit can wake up markup: a split before "1986." starts a list, and a deletion can bring two
asterisks together. So each paragraph is written with the fewest escapes first, the file is read
again, and only a paragraph that came out wrong is written more cautiously.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum

from simplifier.errors import InputError
from simplifier.formats.blocks import PARAGRAPH
from simplifier.formats.changes import Patch
from simplifier.formats.encoding import Decoded
from simplifier.formats.markup.markdown import read_markdown
from simplifier.formats.markup.patching import (
    Replacement,
    drop_empty_pairs,
    edit_tokens,
    replacement,
    splice,
)
from simplifier.formats.markup.tokens import MarkupSource, Role, Syntax, Token

_ELEMENTS = {"*": "em", "_": "em", "**": "strong", "__": "strong", "~": "del", "~~": "del"}
_BLOCK_START = re.compile(r"\A([0-9]*)([-+=:>.)])")
_EVER_ACTIVE = re.compile(r"[\\`*_\[\]<~|#&{]|!\Z|\A[(:]")
_BLANKS = (Role.SPACE, Role.BREAK)


class Caution(IntEnum):
    NEW_TEXT_ESCAPED = 0
    ALL_TEXT_ESCAPED = 1
    EMPHASIS_AS_HTML = 2


class MarkdownSource(MarkupSource):
    def __init__(self, decoded: Decoded) -> None:
        source = read_markdown(decoded.text, decoded.newline)
        super().__init__(decoded.text, source.found, source.notices)
        self._decoded = decoded

    def patched(self, patches: Sequence[Patch]) -> bytes:
        written = [self._write(patch, Caution.NEW_TEXT_ESCAPED) for patch in patches]
        for caution in (Caution.ALL_TEXT_ESCAPED, Caution.EMPHASIS_AS_HTML):
            wrong = list(self._misread(patches, written))
            if not wrong:
                break
            for index in wrong:
                written[index] = self._write(patches[index], caution)
        return self._decoded.encode(splice(self.text, written), "xmlcharrefreplace")

    def _write(self, patch: Patch, caution: Caution) -> Replacement:
        syntax = self.found[patch.paragraphs[0]].syntax
        tokens = edit_tokens(self, patch)
        if syntax.markdown:
            tokens = list(_tidy(tokens, syntax, caution))
        return replacement(self, patch, tokens)

    def _misread(self, patches: Sequence[Patch], written: Sequence[Replacement]) -> Iterator[int]:
        try:
            found = read_markdown(splice(self.text, written), "\n").found
        except InputError:
            return  # Edits took it past a limit on reading, which must not stop its export.
        starts, shift = [paragraph.start for paragraph in found], 0
        for index, (patch, (start, end, new)) in enumerate(zip(patches, written, strict=True)):
            first = bisect_left(starts, start + shift)
            blocks = [
                p.block for p in found[first : bisect_right(starts, start + shift + len(new))]
            ]
            kind = self.paragraphs[patch.paragraphs[0]].kind
            read = [(block.kind, block.text.split()) for block in blocks if block.text.strip()]
            wanted = [
                (kind, text.split()) for text in patch.result.split(PARAGRAPH) if text.strip()
            ]
            if read != wanted:
                yield index
            shift += len(new) - (end - start)


def _tidy(tokens: Iterable[Token], syntax: Syntax, caution: Caution) -> Iterator[Token]:
    line: list[Token] = []
    for token in (*tokens, Token(Role.PARAGRAPH, "")):
        if token.role is not Role.PARAGRAPH:
            line += _with_spaces_apart(token)
            continue
        line = _trim(_tighten(line), syntax)
        if caution >= Caution.ALL_TEXT_ESCAPED:
            line = list(_escape_all(line))
        if caution >= Caution.EMPHASIS_AS_HTML:
            line = list(map(_as_html, line))
        yield from _keep_targets(line) if line else [Token(Role.TEXT, syntax.filler)]
        yield token
        line = []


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
