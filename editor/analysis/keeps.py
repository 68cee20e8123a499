"""What editors have chosen to leave as it is. It hides flags, and needs no worker."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from editor.models import Block, Decision, Document, Flag
from simplifier.checks import WORD
from simplifier.text.edits import Span
from simplifier.text.phrases import Phrases, phrases


@dataclass(frozen=True)
class Keeps:
    """``everywhere`` holds, by kind of finding, what is kept throughout the document."""

    everywhere: Mapping[str, Phrases[str]]

    @classmethod
    def of(cls, document: Document) -> "Keeps":
        texts = defaultdict(list)
        for keep in document.decisions.standing().filter(kind=Decision.Kind.KEEP, everywhere=True):
            texts[keep.finding].append(keep.text)
        return cls({kind: phrases(listed) for kind, listed in texts.items()})

    def spans(self, block: Block, kind: str) -> list[Span]:
        here = [
            Span(start, end)
            for start, end, _, kept_kind in block.kept
            if kept_kind == kind and _is_whole(block.text, start, end)
        ]
        return here + [span for span, _ in self.everywhere.get(kind, Phrases()).find(block.text)]

    def apply(self, block: Block, flags: Iterable[Flag]) -> None:
        kept = {kind: self.spans(block, kind) for kind in {WORD, *(flag.kind for flag in flags)}}
        block.spared = [[span.start, span.end] for span in sorted(set(kept[WORD]))]
        for flag in flags:
            flag.active = not flag.locked and not any(map(flag.span.overlaps, kept[flag.kind]))


def _is_whole(text: str, start: int, end: int) -> bool:
    """A kept word that has been typed on to is another word."""
    return not (text[max(0, start - 1) : start].isalnum() or text[end : end + 1].isalnum())
