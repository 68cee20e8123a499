"""Write a Markdown paragraph's source as that of a heading, or of an ordinary paragraph."""

import re

from simplifier.formats.markup.tokens import Paragraph, Role

_ANCHOR = re.compile(r"\{[^{}]*?#([\w.:-]++)[^{}]*+\}")
_LINE_BREAK = re.compile(r"[ \t]*+(?:\r\n?|\n)[ \t>]*+")
_STARTS_BLOCK = re.compile(
    r"\A(?:[0-9]{1,9}(?=[.)](?:\s|\Z))"
    r"|(?=(?:[-+*]|#+|\[[ xX]\])(?:\s|\Z)|[>=]|[-_* ]{3,}\Z|~~~|:::|!!!|\?\?\?|///))"
)
_ENDS_HEADING = re.compile(r"(?<![^\s])(?=#++\s*+\Z)")


def as_heading(paragraph: Paragraph, level: int, trailer: str, underline_after: str) -> str:
    """``trailer`` is what followed its words. If ``underline_after`` is given, it may get one."""
    body = rewrapped(paragraph, " ")
    if underline_after and level < 3 and "{" not in trailer:
        return _plain_start(body) + underline_after + "=-"[level - 1] * max(len(body), 3)
    ending = re.sub("(?<= )#+(?= |$)", "#" * level, _LINE_BREAK.split(trailer)[0])
    return "#" * level + " " + _ENDS_HEADING.sub(r"\\", body) + ending


def as_paragraph(paragraph: Paragraph, trailer: str, wrap: str) -> str:
    """If it was a heading with an id, it keeps that as an anchor."""
    anchor = _ANCHOR.search(trailer)
    return (f'<a id="{anchor[1]}"></a>' if anchor else "") + _plain_start(
        rewrapped(paragraph, wrap)
    )


def _plain_start(source: str) -> str:
    return _STARTS_BLOCK.sub(r"\g<0>\\", source)


def rewrapped(paragraph: Paragraph, wrap: str, trailer: str = "") -> str:
    """A paragraph's source, with ``wrap`` wherever it goes on to another line."""
    pieces = []
    for token in paragraph.tokens:
        source = token.source
        if token.role is Role.BREAK and token.ends_line:
            source = "<br>" if wrap == " " else re.split("[\r\n]", source)[0] + wrap
        elif token.role is not Role.OBJECT or source.startswith(("`", "!")):
            source = _LINE_BREAK.sub(wrap, source)
        pieces.append(source)
    return "".join(pieces) + _LINE_BREAK.sub(wrap, trailer)
