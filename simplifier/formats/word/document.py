"""A Word file, read: its paragraphs and its comments."""

from collections.abc import Sequence
from dataclasses import replace

from simplifier.formats.blocks import Numbering
from simplifier.formats.comments import Thread
from simplifier.formats.source import Placed, ProseSource
from simplifier.formats.word.atoms import Paragraph
from simplifier.formats.word.comment_reading import read_threads
from simplifier.formats.word.package import Package
from simplifier.formats.word.stories import Stories
from simplifier.formats.word.styles import Styles


class WordSource(ProseSource):
    def __init__(self, data: bytes) -> None:
        self.package = Package(data)
        self.styles = Styles(self.package)
        stories = Stories(self.package, self.styles)
        self.found = list(stories.paragraphs())
        _keep_unnumbered(self.found)
        super().__init__([paragraph.block for paragraph in self.found], stories.notices)

    def threads(self, placed: Sequence[Placed]) -> list[Thread]:
        return read_threads(self.package, self.found, placed)


def _keep_unnumbered(paragraphs: Sequence[Paragraph]) -> None:
    """A heading with no numbering at all would pass for a new one, and be numbered as its peers."""
    ranks = {p.block.numbering.rank for p in paragraphs if p.block.numbering}
    for paragraph in paragraphs:
        block = paragraph.block
        if block.kind == "heading" and block.level in ranks and not block.numbering:
            paragraph.block = replace(block, numbering=Numbering("", (), rank=block.level))
