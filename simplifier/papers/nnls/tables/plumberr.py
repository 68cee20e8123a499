"""PLUMBErr: at which step a simplification goes wrong (Paetzold and Specia, section 8)."""

from collections.abc import Collection, Container, Mapping, Sequence
from dataclasses import dataclass

from simplifier.datasets.word_lists import CEFR_LEVELS
from simplifier.text.inflection import known_lemmas

CATEGORIES = ("2A", "2B", "3A", "3B", "4", "5", "1")
LEAST_HARD_RATING = 3
LEAST_HARD_LEVEL = CEFR_LEVELS.index("B2")


@dataclass(frozen=True)
class HardWords:
    """The list of complex words: by rating, or else by CEFR level, or else for being unlisted."""

    ratings: Mapping[str, float]
    levels: Mapping[str, int]

    def __contains__(self, phrase: object) -> bool:
        return any(map(self._is_hard, str(phrase).split()))

    def _is_hard(self, word: str) -> bool:
        forms = [word, *(lemma for lemmas in known_lemmas(word).values() for lemma in lemmas)]
        for values, least in ((self.ratings, LEAST_HARD_RATING), (self.levels, LEAST_HARD_LEVEL)):
            for form in forms:
                if form in values:
                    return values[form] >= least
        return True


def categories(
    word: str, flagged: bool, ranked: Sequence[str], gold: Collection[str], hard: Container[str]
) -> list[str]:
    """A hard word that was not flagged has no candidates, so it counts as both 2A and 3A."""
    if word not in hard:
        return ["2B"] if flagged else []
    if not flagged:
        return ["2A", "3A"]
    good = [candidate for candidate in ranked if candidate in gold]
    if not good:
        return ["3A"]
    if all(candidate in hard for candidate in good):
        return ["3B"]
    if ranked[0] not in gold:
        return ["4"]
    return ["5"] if ranked[0] in hard else ["1"]
