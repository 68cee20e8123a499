"""Align the paragraphs, sentences and words of a text with those of its simpler version."""

from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import chain, product

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from simplifier.text.tokens import Sentence

LEAST_PARAGRAPH_COSINE = 0.2
LEAST_SENTENCE_COSINE = 0.35

Paragraphs = Sequence[Sequence[Sentence]]
Linked = Callable[[str, str], bool]
"""Whether two words are known as paraphrases."""


def align_sentences(hard: Paragraphs, easy: Paragraphs) -> Iterator[tuple[Sentence, Sentence]]:
    """Align paragraphs, join those that belong together, and align the sentences within them."""
    sentences = [_terms([sentence]) for sentence in chain(*hard, *easy)]
    if not (any(hard) and any(easy) and any(sentences)):
        return
    tfidf = TfidfVectorizer(analyzer=list, sublinear_tf=True).fit(sentences)

    def links(left: Paragraphs, right: Paragraphs, least: float) -> list[tuple[int, int]]:
        one, other = (tfidf.transform(map(_terms, side)) for side in (left, right))
        return ordered_links((one @ other.T).toarray(), least)

    for rows, columns in _groups(links(hard, easy, LEAST_PARAGRAPH_COSINE)):
        left = [[sentence] for row in rows for sentence in hard[row]]
        right = [[sentence] for column in columns for sentence in easy[column]]
        for row, column in links(left, right, LEAST_SENTENCE_COSINE):
            yield left[row][0], right[column][0]


def ordered_links(cosines: np.ndarray, least: float) -> list[tuple[int, int]]:
    """The cells above ``least`` on the best path that only goes down and right.

    Links therefore keep the order of both texts, and one part may be split or several merged.
    """
    gains = np.maximum(cosines - least, 0)
    best = np.zeros(np.add(gains.shape, 1))
    for row, column in np.ndindex(gains.shape):
        before = max(best[row, column + 1], best[row + 1, column])
        best[row + 1, column + 1] = gains[row, column] + before
    found, (row, column) = [], gains.shape
    while row and column:
        if gains[row - 1, column - 1]:
            found.append((row - 1, column - 1))
        if best[row - 1, column] > best[row, column - 1]:
            row -= 1
        else:
            column -= 1
    return found[::-1]


def align_words(hard: Sentence, easy: Sentence, linked: Linked) -> list[tuple[int, int]]:
    """The indexes of tokens that stand for each other but have different lemmas.

    Equal lemmas are matched first. Of the rest, two are paired if each stands alone between the
    same matches, or if they lie in the same gap and are paraphrases.
    """
    left, right = ([token.lemma for token in sentence.tokens] for sentence in (hard, easy))
    pairs: list[tuple[int, int]] = []
    for kind, *edges in SequenceMatcher(None, left, right, autojunk=False).get_opcodes():
        if kind != "replace":
            continue
        gap = list(product(range(*edges[:2]), range(*edges[2:])))
        for one, other in gap:
            if left[one] in right and right[other] in left:  # Both moved, and neither changed.
                continue
            free = all(one != a and other != b for a, b in pairs)
            if len(gap) == 1 or (free and linked(left[one], right[other])):
                pairs.append((one, other))
    return pairs


def _groups(links: Sequence[tuple[int, int]]) -> list[tuple[list[int], list[int]]]:
    """Gather the links that share a row or a column."""
    groups: list[tuple[set[int], set[int]]] = []
    for row, column in links:
        if not groups or (row not in groups[-1][0] and column not in groups[-1][1]):
            groups.append((set(), set()))
        groups[-1][0].add(row)
        groups[-1][1].add(column)
    return [(sorted(rows), sorted(columns)) for rows, columns in groups]


def _terms(sentences: Sequence[Sentence]) -> list[str]:
    return [t.lemma for sentence in sentences for t in sentence.tokens if t.text[0].isalnum()]
