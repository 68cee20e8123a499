"""Tell a word's morphological variants from other words."""

from gensim.parsing.porter import PorterStemmer


def same_stem(first: str, second: str) -> bool:
    stemmer = PorterStemmer()  # It keeps state while it works, so threads cannot share one.
    return stemmer.stem(first) == stemmer.stem(second)
