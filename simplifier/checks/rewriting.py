"""Rewrite a stretch of a sentence with the least edits, from its own pieces and new words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from simplifier.findings import Suggestion
from simplifier.formats.blocks import OBJECT, Mark
from simplifier.text.edits import Edit, Span, before_and_after
from simplifier.text.inflection import known_lemmas
from simplifier.text.tokens import Sentence

Piece = range | str
"""Some of the sentence's tokens, or new words."""

ATTACHES = re.compile(r"[,.;:?!)]|n['’]t\b|['’](?:s|re|ve|ll|d)?(?!\w)")
CHUNK = re.compile(r"\s+|[\w'’-]+|.", re.DOTALL)
LABELS = re.compile(r"\W*(?:\w{1,4}[.)]\W*)*")
FIXED = 1_000_000
"""The weight of a piece that cannot move without losing its formatting or an object."""


@dataclass(frozen=True, slots=True)
class _Part:
    text: str
    origin: Span | None = None


def rewrite(
    sentence: Sentence,
    region: range,
    pieces: Sequence[Piece],
    confidence: float,
    marks: Sequence[Mark] = (),
    label: str = "",
) -> Suggestion | None:
    """Put the pieces in the region's place, with spaces and the opening capital mended.

    There is no suggestion if an object, or formatting on a piece that moves, would be lost.
    """
    source, whole = sentence.source, span_of(sentence, region)
    parts = list(_cased(sentence, region, [piece for piece in pieces if piece]))
    kept = _kept(parts, [m for m in marks if not (m.start <= whole.start and whole.end <= m.end)])
    if kept is None:
        return None
    edits = tuple(_edits(source, whole, parts, kept))
    if not edits or any(OBJECT in source[edit.start : edit.end] for edit in edits):
        return None
    return Suggestion(before_and_after(source, edits, [whole])[1], confidence, edits, label)


def span_of(sentence: Sentence, tokens: range) -> Span:
    return Span(sentence.tokens[tokens.start].start, sentence.tokens[tokens.stop - 1].end)


def text_of(sentence: Sentence, tokens: range) -> str:
    span = span_of(sentence, tokens)
    return sentence.source[span.start : span.end]


def opens(sentence: Sentence, at: int) -> bool:
    """Whether a token has its capital from its place: first, or after a label, colon or quote."""
    token = sentence.tokens[at]
    if not token.text[0].isupper():
        return False
    ahead = sentence.source[sentence.start : token.start]
    after_break = re.search(r'[:."“‘)—–]\s*$', ahead) and not _is_name(sentence, at)
    return bool(after_break or (len(ahead) < 24 and LABELS.fullmatch(ahead)))


def _is_name(sentence: Sentence, at: int) -> bool:
    """Whether a word with a capital would keep it in the middle of a sentence."""
    token = sentence.tokens[at]
    if token.text == "I" or not token.text[1:].islower():
        return token.text != "A"
    if token.pos not in ("PROPN", "NOUN", "ADJ"):
        return False
    following = sentence.tokens[at + 1].text if at + 1 < len(sentence.tokens) else ""
    nearby = sentence.source[max(0, token.start - 2000) : token.end + 2000]
    return bool(
        token.tag == "NNP"
        or (token.pos == "PROPN" and not known_lemmas(token.text.lower()))
        or following.istitle()
        or re.search(rf"[a-z,] {re.escape(token.text)}\b", nearby)
    )


def _cased(sentence: Sentence, region: range, pieces: Sequence[Piece]) -> Iterator[_Part]:
    capital, old = opens(sentence, region.start), text_of(sentence, region)
    shouting = old.isupper() and len(old) > 3
    for at, piece in enumerate(pieces):
        if isinstance(piece, str):
            part = _Part(piece.upper() if shouting else piece)
        else:
            part = _Part(text_of(sentence, piece), span_of(sentence, piece))
        was_first = isinstance(piece, range) and piece.start == region.start
        if capital and not at and part.text.split()[0].islower():
            part = replace(part, text=part.text[0].upper() + part.text[1:])
        elif capital and at and was_first and not _is_name(sentence, region.start):
            part = replace(part, text=part.text[0].lower() + part.text[1:])
        yield part


def _kept(parts: Sequence[_Part], marks: Sequence[Mark]) -> list[int] | None:
    """The parts that stay where they are: the heaviest set that is still in order."""
    chains: list[tuple[int, int, list[int]]] = [(0, -1, [])]
    fixed = 0
    for at, part in enumerate(parts):
        if origin := part.origin:
            stays = OBJECT in part.text or any(origin.overlaps(Span(m.start, m.end)) for m in marks)
            fixed += stays
            weight, _, chain = max(each for each in chains if each[1] <= origin.start)
            chains.append((weight + len(part.text) + FIXED * stays, origin.end, [*chain, at]))
    weight, _, chain = max(chains)
    return chain if weight // FIXED == fixed else None


def _edits(source: str, whole: Span, parts: Sequence[_Part], kept: Sequence[int]) -> Iterator[Edit]:
    position, waiting = whole.start, ""
    for at, part in enumerate(parts):
        joint = " " if at and not ATTACHES.match(part.text) else ""
        if at not in kept or part.origin is None:
            waiting += joint + part.text
            continue
        start, end = part.origin.start, part.origin.end
        if not waiting and at and not source[position:start].strip():
            joint = source[position:start]
        word = CHUNK.findall(part.text)[0]
        yield from _trimmed(source, position, start + len(word), waiting + joint + word)
        position, waiting = end, ""
    yield from _trimmed(source, position, whole.end, waiting)


def _trimmed(source: str, start: int, end: int, text: str) -> Iterator[Edit]:
    """The edit, less the whole words that it would leave as they are."""
    old, new = CHUNK.findall(source[start:end]), CHUNK.findall(text)
    while old and new and old[-1] == new[-1]:
        end -= len(old.pop())
        new.pop()
    while old and new and old[0] == new[0]:
        start += len(old.pop(0))
        new.pop(0)
    if old or new:
        yield Edit(start, end, "".join(new))
