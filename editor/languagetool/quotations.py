"""The quotations that only a client's markup shows: Markdown's ">", <blockquote> and <q>."""

import re
from collections.abc import Iterator

from simplifier.text.edits import Span

SYNTAX = re.compile(
    r"""
    <!--.*?(?:-->|\Z) | ```.*?(?:```|\Z) | `[^`\n]*`  # Nothing in these is a quotation.
    | <(?P<closes>/)?(?P<element>blockquote|q)(?:\s[^<>]*)?>
    | </?[a-z][^<>]*>  # Its ">" may start a line.
    | (?P<lines>
        ^[ \t]*+(?:(?:[-*+]|\d++[.)])[ \t]++)*+>[^\n]*
        (?: \n[ \t]*+>[^\n]*
          | (?<!>)(?<!>[ \r])\n(?![ \t]*+(?:\r?$|[#<`]|[-*+][ ]))[^\n]*  # A line that runs on.
        )*+
    )
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE | re.IGNORECASE,
)


def quotations(markup: str) -> Iterator[Span]:
    """Find them in a source whose prose holds none of the characters of this syntax."""
    opened: list[int] = []
    for found in SYNTAX.finditer(markup):
        if found["lines"]:
            yield Span(*found.span())
        elif found["element"] and not found["closes"]:
            opened.append(found.start())
        elif found["element"] and opened:
            start = opened.pop()
            if not opened:
                yield Span(start, found.end())
    if opened:
        yield Span(opened[0], len(markup))
