"""Count a Word file's XML while it is unpacked, so that too much is never held in memory."""

import re
from collections.abc import Iterable

from simplifier.formats import limits

_PROSE = re.compile(rb"<w:t(?: [^<>]*)?>([^<]+)|(<w:(?:tab|br|cr)/>)|(</w:p>|<w:p(?: [^<>]*)?/>)")
_SECOND_COPY = re.compile(rb"(</?mc:Fallback>)")
_ENTITY = re.compile(rb"&#?\w+;")
_LONGEST_TEXT = 4 * limits.MAX_CHARACTERS


class Census:
    """Prose is counted as Word and its peers write it. The reader counts any other, more slowly."""

    def __init__(self) -> None:
        self._counted: set[str] = set()
        self._nodes = self._paragraphs = self._pieces = self._words = self._characters = 0
        self._copies = 0
        self._in_word = False

    def count(self, part: str, chunks: Iterable[bytes], prose: bool = False) -> None:
        if part in self._counted:
            return
        self._counted.add(part)
        rest = b""
        for chunk in chunks:
            self._nodes += chunk.count(b"<") - chunk.count(b"</") + chunk.count(b"=")
            limits.check_count(self._nodes, limits.MAX_XML_NODES, "XML elements and attributes")
            if prose:
                whole, opening, rest = (rest + chunk).rpartition(b"<")
                rest = opening + rest
                if len(rest) > _LONGEST_TEXT:
                    limits.check_count(len(rest), limits.MAX_CHARACTERS, "characters")
                self._count_once(whole)

    def _count_once(self, xml: bytes) -> None:
        """Leave out the second copy that a text box has for old readers."""
        for index, stretch in enumerate(_SECOND_COPY.split(xml)):
            if index % 2:
                self._copies += -1 if stretch.startswith(b"</") else 1
            elif not self._copies and (found := _PROSE.findall(stretch)):
                self._count_prose(found)

    def _count_prose(self, found: list[tuple[bytes, bytes, bytes]]) -> None:
        ends = sum(1 for *_, end in found if end)
        written = b"".join(text or b" " for text, *_ in found)
        text = _ENTITY.sub(b"&", written).decode(errors="ignore") or " "
        self._paragraphs += ends
        self._pieces += len(found) - ends
        self._characters += len(text) - ends
        self._words += len(text.split(maxsplit=limits.MAX_WORDS + 1))
        self._words -= self._in_word and not text[0].isspace()
        self._in_word = not text[-1].isspace()
        limits.check_count(self._words, limits.MAX_WORDS, "words")
        limits.check_count(self._characters, limits.MAX_CHARACTERS, "characters")
        limits.check_count(self._paragraphs, limits.MAX_BLOCKS, "paragraphs")
        limits.check_count(self._pieces, limits.MAX_TOKENS, "pieces of text and markup")
