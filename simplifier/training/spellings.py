"""Find the British spellings in a vocabulary, so that they are rated like the American ones."""

import re
from collections.abc import Collection, Iterator

from lemminflect import getAllLemmas

from simplifier.models.frequency import zipf
from simplifier.models.wordnet import WordNet

MAX_RARER = 0.6
"""In Zipf. American text is plentiful, so a far rarer form is not the American one."""

CHANGES = (
    (r"(?<=\w\w)our", "or"),
    (r"(?<=\w\w[iy])s(?=e|ing|ation|abl)", "z"),
    (r"(?<=[btg])re(?=s?$)", "er"),
    (r"(?<=[btg])red$", "ered"),
    (r"(?<=en)c(?=e)", "s"),
    (r"(?<=og)ue(?=s?$)", ""),
    (r"[ao]e(?=\w\w|a)", "e"),
    (r"(?<=\w\w[aeio])ll(?=ed|ing|er|or|ous)", "l"),
    (r"(?<=\w\w[aio])l(?=s?$|ment|ful)", "ll"),
    (r"mme(?=s?$)", "m"),
    (r"(?<=pract)is", "ic"),
    (r"que(?=s?$)", "ck"),
    (r"(?<=[gd])e(?=ing|ment)", ""),
    (r"oul(?=[dt])", "ol"),
    (r"^sc(?=ept)", "sk"),
    (r"oeuvre?", "euver"),
    (r"llery$", "lry"),
    (r"(?<=n)ium$", "um"),
    (r"(?<=^gr)ey", "ay"),
    (r"(?<=^t)y(?=re)", "i"),
)


def american_spellings(words: Collection[str], wordnet: WordNet) -> dict[str, str]:
    """A regular change of spelling counts if WordNet takes the two for the same word.

    That keeps "flour" from becoming "flor", and "pilled" from becoming "piled".
    """
    return {
        word: other
        for word in words
        for other in _respellings(word)
        if other in words
        and zipf(other) > zipf(word) - MAX_RARER
        and _same_word(word, other, wordnet)
    }


def _respellings(word: str) -> Iterator[str]:
    changed = word
    for pattern, replacement in CHANGES:
        if re.search(pattern, word):
            yield re.sub(pattern, replacement, word, count=1)
            changed = re.sub(pattern, replacement, changed, count=1)
            yield changed


def _same_word(british: str, american: str, wordnet: WordNet) -> bool:
    ours, theirs = _bases(british), _bases(american)
    if ours & theirs:
        return True
    if not any(map(wordnet.sense_count, ours)):
        return len(british) > 7 and any(map(wordnet.sense_count, theirs))
    return any(theirs.intersection(wordnet.synonyms(base)) for base in ours)


def _bases(word: str) -> set[str]:
    lemmas = {lemma for found in getAllLemmas(word).values() for lemma in found}
    return lemmas | {word} if lemmas else {word, re.sub("(?<=e)d$|s$", "", word)}
