"""A Word file: its paragraphs, and the same file with changes made to them."""

from collections.abc import Sequence

from simplifier.formats.changes import Patch
from simplifier.formats.source import ProseSource
from simplifier.formats.word.package import Package
from simplifier.formats.word.patching import patch_paragraphs
from simplifier.formats.word.stories import Stories
from simplifier.formats.word.surgery import Surgeon


class WordSource(ProseSource):
    def __init__(self, data: bytes) -> None:
        self._package = Package(data)
        stories = Stories(self._package)
        self._found = list(stories.paragraphs())
        super().__init__([paragraph.block for paragraph in self._found], stories.notices)

    def patched(self, patches: Sequence[Patch], author: str | None = None) -> bytes:
        """This changes the XML that was read, so it can be called once."""
        surgeon = Surgeon(self._package.roots, author)
        for patch in patches:
            paragraphs = self._found[patch.paragraphs.start : patch.paragraphs.stop]
            patch_paragraphs(paragraphs, patch.changes, surgeon)
            if twins := [paragraph.twin for paragraph in paragraphs if paragraph.twin]:
                patch_paragraphs(twins, patch.changes, surgeon)
        surgeon.close_up()
        return self._package.save({self._found[patch.paragraphs.start].part for patch in patches})
