"""Write edits into HTML."""

from simplifier.formats.composition import Composition
from simplifier.formats.encoding import Decoded
from simplifier.formats.markup.html import read_html
from simplifier.formats.markup.html_structure import restructure_html
from simplifier.formats.markup.patching import splice
from simplifier.formats.markup.revision import Revision
from simplifier.formats.markup.tokens import MarkupSource, Role, Syntax, Token


def write_html(source: MarkupSource, composition: Composition, decoded: Decoded) -> bytes:
    revision = Revision(
        source, composition, lambda _, __, tokens, syntax: filled_in(tokens, syntax)
    )
    text = revision.text
    if any(paragraph.restyled for paragraph in revision.paragraphs):
        again = read_html(text, decoded.newline)
        text = splice(text, restructure_html(revision, again, decoded.newline))
    return decoded.encode(text, "xmlcharrefreplace")


def filled_in(tokens: list[Token], syntax: Syntax) -> list[Token]:
    blank = not any(token.prose.strip() for token in tokens)
    return [*tokens, Token(Role.TEXT, syntax.filler)] if blank else tokens
