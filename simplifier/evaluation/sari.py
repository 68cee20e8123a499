"""SARI (Xu et al. 2016) over a corpus, as EASSE computes it (Alva-Manchego et al. 2019)."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

LONGEST_NGRAM = 4
_TOKENIZER_13A = [
    (re.compile(r"([{-~\[-`!-&(-+:-@/])"), r" \1 "),
    (re.compile(r"([^0-9])([.,])"), r"\1 \2 "),
    (re.compile(r"([.,])([^0-9])"), r" \1 \2"),
    (re.compile(r"([0-9])(-)"), r"\1 \2 "),
]

Ngrams = Counter[tuple[str, ...]]


def sari(
    sources: Sequence[str], outputs: Sequence[str], references: Sequence[Sequence[str]]
) -> dict[str, float]:
    """The score and its three parts, out of 100. ``references`` has a list for each source."""
    counts = np.zeros((3, LONGEST_NGRAM, 3))
    for source, output, wanted in zip(sources, outputs, references, strict=True):
        texts = [_tokens(text) for text in (source, output, *wanted)]
        for size in range(1, LONGEST_NGRAM + 1):
            old, new, *ideals = (_ngrams(tokens, size) for tokens in texts)
            counts[:, size - 1] += _operations(old, new, ideals)
    right, made, expected = counts.transpose(2, 0, 1)
    add, keep, delete = 100 * (2 * right / np.maximum(made + expected, 1)).mean(axis=1)
    return {"SARI": (add + keep + delete) / 3, "Add": add, "Keep": keep, "Delete": delete}


def _operations(old: Ngrams, new: Ngrams, ideals: Sequence[Ngrams]) -> list[list[int]]:
    """For adding, keeping and deleting: how many n-grams are right, were made, and are expected."""
    ideal: Ngrams = sum(ideals, Counter())
    added, to_add = new.keys() - old.keys(), ideal.keys() - old.keys()
    old, new = (Counter({g: n * len(ideals) for g, n in each.items()}) for each in (old, new))
    return [
        [len(added & to_add), len(added), len(to_add)],
        *(
            [(made & expected).total(), made.total(), expected.total()]
            for made, expected in ((old & new, old & ideal), (old - new, old - ideal))
        ),
    ]


def _tokens(text: str) -> list[str]:
    text = f" {text.lower()} "
    for pattern, replacement in _TOKENIZER_13A:
        text = pattern.sub(replacement, text)
    return text.split()


def _ngrams(tokens: Sequence[str], size: int) -> Ngrams:
    return Counter(tuple(tokens[at : at + size]) for at in range(len(tokens) - size + 1))
