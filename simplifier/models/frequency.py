"""How common a word is."""

from functools import lru_cache

from wordfreq import zipf_frequency

MIN_ZIPF = 2.5
MAX_ZIPF_LOSS = 0.3


@lru_cache(200_000)
def zipf(phrase: str) -> float:
    """Log10 of the uses in a billion words; 0 if unknown. A phrase is rarer than its words."""
    return zipf_frequency(phrase, "en")


def is_rarer(substitute: str, word: str) -> bool:
    """Whether a substitute is obscure, or clearly less common than the word that it replaces."""
    return zipf(substitute) < max(MIN_ZIPF, zipf(word) - MAX_ZIPF_LOSS)
