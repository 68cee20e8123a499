"""Interpolated modified Kneser-Ney, as KenLM's ``lmplz`` estimates it (Heafield et al. 2013)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from simplifier.datasets.running_text import BREAK, RunningText
from simplifier.errors import DataError

IMPOSSIBLE = -99.0


@dataclass(frozen=True)
class Ngrams:
    """The distinct n-grams of one length.

    ``prefix`` and ``suffix`` index the shorter n-grams: all but the last word, all but the first.
    ``opening`` marks those that begin with the start of a sentence.
    """

    prefix: np.ndarray
    suffix: np.ndarray
    last: np.ndarray
    count: np.ndarray
    opening: np.ndarray


@dataclass(frozen=True)
class Counts:
    """``words`` end with ``<s>`` and ``<unk>``. ``orders`` start with the single words."""

    words: list[str]
    orders: list[Ngrams]


def count_ngrams(text: RunningText, order: int) -> Counts:
    words = ["</s>", *text.words[1:], "<s>", "<unk>"]
    size, start = len(words), len(words) - 2
    ids = np.insert(text.ids, np.flatnonzero(text.ids == BREAK) + 1, start)[1:-1]
    vocabulary, empty = np.arange(size), np.zeros(size, dtype=np.int32)
    orders = [Ngrams(empty, empty, vocabulary, np.bincount(ids, None, size), vocabulary == start)]
    ending_at = ids  # Which n-gram ends at each position, or -1 if the sentence is too short yet.
    for _ in range(1, order):
        positions = np.flatnonzero((ending_at[:-1] >= 0) & (ids[1:] != start)) + 1
        keys, which, count = np.unique(
            ending_at[positions - 1].astype(np.int64) * size + ids[positions],
            return_inverse=True,
            return_counts=True,
        )
        prefix, last = (part.astype(np.int32) for part in np.divmod(keys, size))
        suffix = np.empty_like(prefix)
        suffix[which] = ending_at[positions]
        orders.append(Ngrams(prefix, suffix, last, count, orders[-1].opening[prefix]))
        ending_at = np.full_like(ids, -1)
        ending_at[positions] = which
    return Counts(words, orders)


def discounts(counts: np.ndarray) -> np.ndarray:
    """What is taken from a count of 0, 1, 2, and 3 or more (Chen and Goodman's Equation 26)."""
    _, *seen = np.bincount(np.minimum(counts, 5), minlength=6)[:5]
    if all(seen[:3]):
        scale = seen[0] / (seen[0] + 2 * seen[1])
        amounts = [k - (k + 1) * scale * seen[k] / seen[k - 1] for k in (1, 2, 3)]
        if min(amounts) >= 0:
            return np.array([0, *amounts])
    raise DataError("The corpus is too small or too repetitive for Kneser-Ney. Add more text.")


def arpa_lines(
    counts: Counts,
    prune: Sequence[int],
    digits: int = 7,
    prior: Mapping[str, float] | None = None,
    prior_weight: float = 0.0,
) -> Iterator[str]:
    """Estimate the model and yield it in the ARPA format.

    An n-gram seen no more than ``prune[n - 1]`` times is left out. The limits must never
    fall. ``prior`` holds word frequencies from elsewhere, to mix into the single words.
    """
    kept = [ngrams.count > limit for ngrams, limit in zip(counts.orders, prune, strict=True)]
    frequencies = np.array([(prior or {}).get(word, 0.0) for word in counts.words])
    kept[0] |= frequencies > 0
    kept[0][[0, -2, -1]] = True
    shorter = np.array([1 / (kept[0].sum() - 1)])
    probabilities: list[np.ndarray] = []
    backoffs = []
    for ngrams, adjusted, keep in zip(counts.orders, _adjusted(counts), kept, strict=True):
        totals = np.maximum(np.bincount(ngrams.prefix, adjusted, len(shorter)), 1)
        discounted = (adjusted - discounts(adjusted)[np.minimum(adjusted, 3)]) * keep
        backoff = 1 - np.bincount(ngrams.prefix, discounted, len(shorter)) / totals
        shorter = (
            discounted / totals[ngrams.prefix] + backoff[ngrams.prefix] * shorter[ngrams.suffix]
        )
        if prior and not probabilities:
            shorter += prior_weight * (frequencies / frequencies.sum() - shorter)
        probabilities.append(np.log10(shorter[keep]))
        backoffs.append(backoff)
    probabilities[0][counts.orders[0].opening[kept[0]]] = IMPOSSIBLE
    return _format(counts, kept, probabilities, backoffs[1:], digits)


def _adjusted(counts: Counts) -> Iterator[np.ndarray]:
    """Below the top order, count the different words that an n-gram follows."""
    for length, ngrams in enumerate(counts.orders[:-1], 1):
        extensions = np.bincount(counts.orders[length].suffix, minlength=len(ngrams.count))
        yield np.where(ngrams.opening & (length > 1), ngrams.count, extensions)
    yield counts.orders[-1].count


def _format(
    counts: Counts,
    kept: list[np.ndarray],
    probabilities: list[np.ndarray],
    backoffs: list[np.ndarray],
    digits: int,
) -> Iterator[str]:
    yield "\\data\\\n"
    yield from (f"ngram {n}={keep.sum()}\n" for n, keep in enumerate(kept, 1))
    words = np.array(counts.words, dtype=object)
    names = words[kept[0]]
    for index, (ngrams, keep) in enumerate(zip(counts.orders, kept, strict=True)):
        if index:
            prefixes = (np.cumsum(kept[index - 1]) - 1)[ngrams.prefix[keep]]
            names = names[prefixes] + " " + words[ngrams.last[keep]]
        weights = np.log10(backoffs[index][keep]) if index < len(backoffs) else np.zeros(len(names))
        yield f"\n\\{index + 1}-grams:\n"
        for score, name, weight in zip(
            probabilities[index].tolist(), names, weights.tolist(), strict=True
        ):
            yield f"{score:.{digits}f}\t{name}" + (f"\t{weight:.{digits}f}\n" if weight else "\n")
    yield "\n\\end\\\n"
