"""A sentence that is cut into words, and has no tags yet."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from simplifier.text.edits import Span
from simplifier.text.opaque import in_sentence_case, technical_spans, true_case
from simplifier.text.segments import MAX_WORD
from simplifier.text.splitting import straighten
from simplifier.text.tokens import normal_form

PLAIN_HYPHENS = str.maketrans("‐‑", "--")


@dataclass(frozen=True, slots=True)
class Words:
    """``forms`` are in plain type and ``cased`` true-cased. Those in ``hidden`` are opaque."""

    source: str
    spans: Sequence[Span]
    forms: Sequence[str]
    cased: Sequence[str]
    hidden: Collection[int]

    def parts(self) -> list[range]:
        """The words of each token. "self", "-" and "sufficient" are one, and are never parted."""
        found: list[range] = []
        for at in range(len(self.spans)):
            if at > 1 and self.forms[at - 1] == "-" and self._joins(at - 1):
                found[-2:] = [range(found[-2].start, at + 1)]
            else:
                found.append(range(at, at + 1))
        return found

    def _joins(self, at: int) -> bool:
        before, hyphen, after = self.spans[at - 1 : at + 2]
        touching = before.end == hyphen.start and hyphen.end == after.start
        return touching and self.forms[at - 1][-1].isalnum() and self.forms[at + 1][0].isalnum()


def words_of(
    text: str, sentences: Iterable[Sequence[Span]], headings: bool = True
) -> Iterator[Words]:
    """Read a text's sentences, each given as the spans of its words.

    With ``headings``, a line of ordinary words with capitals is a title and not a name.
    """
    technical = bytearray(len(text))
    for span in technical_spans(text):
        technical[span.start : span.end] = b"\1" * (span.end - span.start)
    for spans in sentences:
        forms = [_plain_form(text[span.start : span.end]) for span in spans]
        hidden = {
            at
            for at, span in enumerate(spans)
            if technical[span.start] or len(forms[at]) >= MAX_WORD
        }
        cased = true_case(in_sentence_case(forms) if headings else forms)
        yield Words(text, spans, forms, cased, hidden)


def _plain_form(word: str) -> str:
    return word if word.isascii() else normal_form(straighten(word).translate(PLAIN_HYPHENS))
