"""What the default identifier knows about targets in their sentences, as one array."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np

from simplifier.models.difficulty import TRAITS, WordDifficulty, parts
from simplifier.models.wordnet import PARTS_OF_SPEECH
from simplifier.text.dialect import american
from simplifier.text.tokens import Sentence, Target

MARKED, SHARE, ZIPF = (TRAITS.index(name) for name in ("marked", "share", "zipf"))
_KINDS = {pos: n for n, pos in enumerate((*PARTS_OF_SPEECH, "PROPN", "ADP", "DET", "PUNCT"), 1)}
_EDGE = (0, 0.0, False)


class Features:
    """A row starts with the ``TRAITS`` of the target's hardest word."""

    def __init__(self, words: WordDifficulty) -> None:
        self._words = words
        self._of_phrase = lru_cache(100_000)(self._phrase)

    def matrix(self, targets: Sequence[Target]) -> np.ndarray:
        phrases = [self._of_phrase(wording(target)) for target in targets]
        places = [
            place
            for _, (first, *rest) in groupby(targets, lambda target: id(target.sentence))
            for place in self._places(first.sentence, [first, *rest])
        ]
        return np.hstack([np.array(phrases), np.array(places, np.float32)])

    def _phrase(self, phrase: str) -> np.ndarray:
        words = [american(word) for word in parts(phrase)]
        traits = [self._words.traits(word) for word in words]
        marks = [each.item(MARKED) for each in traits]
        summary = (max(marks), min(marks), sum(marks), marks[0], marks[-1])
        rarest = min(each.item(ZIPF) for each in traits)
        shape = (len(words), sum(map(len, words)), phrase.count("-"), phrase.count(","))
        return np.concatenate(
            [self._words.hardest(phrase), (*summary, rarest, *shape)], dtype=np.float32
        )

    def _places(self, sentence: Sentence, targets: list[Target]) -> Iterator[tuple[float, ...]]:
        """Each target's ends and neighbours, and how it stands out from its sentence."""
        tokens, words = sentence.tokens, sentence.words
        shares = [self._words.traits(word).item(SHARE) if word.isalpha() else 0 for word in words]
        capitals = [token.text[0].isupper() for token in tokens]
        kinds = [_KINDS.get(token.pos, 0) for token in tokens]
        around = [_EDGE, *zip(kinds, shares, capitals, strict=True), _EDGE]
        whole = (len(tokens), sum(shares) / len(tokens), sum(capitals) / len(tokens))
        ranked, uses = sorted(shares), Counter(words)
        for target in targets:
            first, stop = target.first, target.stop
            yield (
                *around[first],
                *around[first + 1],
                *around[stop + 1],
                *whole,
                kinds[stop - 1],
                tokens[first].opaque,
                tokens[first].text.isupper(),
                stop - first,
                first,
                uses[words[first]],
                len(ranked) - bisect_right(ranked, shares[first]),
            )


def wording(target: Target) -> str:
    """``target.word``, found quickly for the usual target of one plain token."""
    text = target.sentence.tokens[target.first].text
    return text.lower() if target.stop - target.first == 1 and text.isascii() else target.word
