"""How common a word is."""

from functools import lru_cache

from wordfreq import zipf_frequency


@lru_cache(200_000)
def zipf(phrase: str) -> float:
    """Log10 of the uses in a billion words; 0 if unknown. A phrase is rarer than its words."""
    return zipf_frequency(phrase, "en")
