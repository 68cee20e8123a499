"""The English Web Treebank, as the encoder reads it."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from simplifier.models.encoder.runtime import Encoder
from simplifier.models.parser.inputs import shapes, wording
from simplifier.text.edits import Span
from simplifier.text.words import Words, words_of

TYPESET_SHARE = 0.4
OPENING_QUOTE = re.compile(r"(?<![^\s(\[])[\"']")
OPENING, CLOSING = str.maketrans("\"'", "“‘"), str.maketrans("\"'", "”’")


@dataclass(frozen=True)
class Tree:
    """A treebank sentence. ``heads`` count from 1, and 0 is the root."""

    words: Words
    tags: list[tuple[str, str]]
    heads: list[int]
    relations: list[str]


@dataclass(frozen=True)
class Example:
    tree: Tree
    states: np.ndarray
    shapes: np.ndarray


def read_trees(data: Path, split: str) -> Iterator[Tree]:
    """Read a split. The treebank is typed in ASCII, so part of the training set is typeset."""
    chance = random.Random(0)
    content = (data / "ud_ewt" / f"en_ewt-ud-{split}.conllu").read_text(encoding="utf-8")
    for block in content.strip().split("\n\n"):
        rows = [line.split("\t") for line in block.split("\n") if not line.startswith("#")]
        text, spans = _spell(rows)
        if split == "train" and chance.random() < TYPESET_SHARE:
            text = _typeset(text)
        rows = [row for row in rows if row[0].isdecimal()]
        yield Tree(
            next(words_of(text, [spans])),
            [(row[3], row[4]) for row in rows],
            [int(row[6]) for row in rows],
            [row[7] for row in rows],
        )


def encode(trees: Sequence[Tree], encoder: Encoder) -> list[Example]:
    return [
        Example(trees[at], states.astype(np.float16), shapes(trees[at].words))
        for at, states in encoder.read([wording(tree.words) for tree in trees])
    ]


def _spell(rows: Sequence[Sequence[str]]) -> tuple[str, list[Span]]:
    """The text and its words' spans. A row numbered "3-4" stands for a contraction's two parts."""
    text, spans, last_part, spaced = "", [], 0, True
    for number, form, *_, notes in rows:
        if "-" in number:
            last_part, spaced = int(number.split("-")[1]), "SpaceAfter=No" not in notes
        elif number.isdecimal():
            spans.append(Span(len(text), len(text) + len(form)))
            if int(number) > last_part:
                spaced = "SpaceAfter=No" not in notes
            text += form + " " * (spaced and int(number) >= last_part)
    return text, spans


def _typeset(text: str) -> str:
    """Curl the quotes and lengthen the dashes, at the same offsets."""
    text = OPENING_QUOTE.sub(lambda found: found[0].translate(OPENING), text)
    return text.translate(CLOSING).replace(" - ", " – ")
