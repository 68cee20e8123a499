"""Tell English from other languages, without loading a model."""

import re
from functools import cache
from itertools import islice

from wordfreq import top_n_list

from simplifier.errors import InputError

SAMPLE_WORDS = 3000
MIN_WORDS = 4
MIN_LATIN_SHARE = 0.5
MIN_ENGLISH_SHARE = 0.55
VOCABULARY = 30_000
WORD = re.compile(r"[^\W\d_]{2,}")
LATIN = re.compile(r"[A-Za-zÀ-ɏﬀ-ﬆ]")
# Grammar words of the commonest languages in Latin script that are not also English words.
FOREIGN = frozenset(
    """el la los las del que por una para con se su es en le les des du et est une
    dans qui sur pas vous nous au der das und ist nicht ein eine mit sie den von
    zu auf für wir il di che della sono não uma os da em het een van niet zijn och
    att det är og ikke nie się na jest ve bir yang dan de""".split()
)
ENGLISH = frozenset(
    """the of and to that it for you with are this be at have from or by not but we
    they your our must may can will his her their which were has""".split()
)


def check_english(text: str) -> None:
    """Raise ``InputError`` if the start of a text is mostly in another language."""
    words = [found[0].lower() for found in islice(WORD.finditer(text), SAMPLE_WORDS)]
    if words and not _is_english(words):
        raise InputError("This text does not seem to be in English. Simplifier reads English only.")


def _is_english(words: list[str]) -> bool:
    letters = "".join(words)
    if len(LATIN.findall(letters)) < MIN_LATIN_SHARE * len(letters):
        return False
    if len(words) < MIN_WORDS:
        return True
    english = sum(word in ENGLISH for word in words)
    if sum(word in FOREIGN for word in words) > english + 1:
        return False
    if english * 10 >= len(words):
        return True
    # Lists and headings have no grammar words, so look at the vocabulary.
    known = sum(word in _vocabulary() for word in words)
    return known >= MIN_ENGLISH_SHARE * len(words) - 2


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(top_n_list("en", VOCABULARY, wordlist="small")) - FOREIGN
