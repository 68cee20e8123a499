"""One reading of a sentence, and the small edits from which the moves build it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from simplifier.checks.sentences.outline import Outline
from simplifier.text.edits import Edit, Span, apply_edits
from simplifier.text.tokens import Sentence

Shape = Literal["split", "list", "aside", "opening"]
"""A second sentence, a list, a stretch lifted out, or an opening clause made a sentence."""


@dataclass(frozen=True, slots=True)
class Proposal:
    """``cuts`` are the tokens at which the new parts start, and the last part runs up to ``stop``.

    ``form`` names the wording that led to it, such as "because". ``moved`` is any text that is
    deleted and typed again elsewhere, and so would lose its links and emphasis.
    """

    move: str
    label: str
    shape: Shape
    form: str
    cuts: tuple[int, ...]
    stop: int
    edits: tuple[Edit, ...]
    moved: Span | None = None

    def rewrite(self, sentence: Sentence) -> str:
        return rewrite(sentence, self.edits)


Move = Callable[[Outline], Iterable[Proposal]]


def rewrite(sentence: Sentence, edits: Sequence[Edit]) -> str:
    """The sentence after the edits, without the paragraph break that may follow it."""
    start, end = sentence.start, max(sentence.end, edits[-1].end)
    shifted = [Edit(edit.start - start, edit.end - start, edit.text) for edit in edits]
    return apply_edits(sentence.source[start:end], shifted).rstrip()


def split(
    outline: Outline, move: str, form: str, at: int, rest: int, opening: str = "", *more: Edit
) -> Proposal:
    """End the sentence before token ``at``, and put ``opening`` for the tokens up to ``rest``."""
    edits = (*close(outline, at), *reopen(outline, at, rest, opening), *more)
    return Proposal(move, "Split the sentence", "split", form, (at,), outline.end, batch(edits))


def close(outline: Outline, at: int, mark: str = ".") -> list[Edit]:
    """Put ``mark`` in place of the punctuation before a token. The space after it stays."""
    tokens, first = outline.tokens, outline.before_separators(at)
    start, end = tokens[first - 1].end, tokens[at - 1].end
    if first == at and outline.follows_pause(at):
        comma = tokens[at - 2]
        if mark in (".", ","):
            return [Edit(comma.start, comma.end, mark)]
        return [Edit(comma.start, comma.end, ""), Edit(end, end, mark)]
    if mark == "." and outline.sentence.source[max(start - 2, 0) : start].rstrip('"”').endswith(
        "."
    ):
        mark = ""
    return [Edit(start, end, mark)]


def reopen(outline: Outline, at: int, rest: int, opening: str = "") -> list[Edit]:
    """Start a sentence with ``opening`` in place of the tokens from ``at`` up to ``rest``."""
    space = "" if outline.is_spaced(at) else " "
    start, end = outline.tokens[at].start, outline.tokens[rest].start
    if not opening:
        return [Edit(start, end, space), *capital(outline, rest)]
    if rest == at:
        return [Edit(start, start, f"{space}{opening} ")]
    return [Edit(start, outline.tokens[rest - 1].end, space + opening)]


def capital(outline: Outline, at: int) -> list[Edit]:
    """An address, or a name such as "eBay", keeps its case."""
    token = outline.tokens[at]
    if not token.text.islower() or any(char in token.text.rstrip(".") for char in "./@_"):
        return []
    return [Edit(token.start, token.start + 1, token.text[0].upper())]


def batch(edits: Iterable[Edit]) -> tuple[Edit, ...]:
    """In order, without empty edits. Insertions at one place keep the order given."""
    changes = (edit for edit in edits if edit.text or edit.start < edit.end)
    return tuple(sorted(changes, key=lambda edit: (edit.start, edit.end)))


def first_phrase(outline: Outline, at: int, phrases: Iterable[str]) -> tuple[str, int] | None:
    """The first of the phrases that starts at a token, with the token after it."""
    word = outline.word(at)
    for phrase in phrases:
        if phrase.startswith(word) and (rest := outline.says(at, phrase)) and rest < outline.end:
            return phrase, rest
    return None
