"""Lemmas and inflected forms of words and short phrases, all in lower case."""

import re
from functools import lru_cache

from lemminflect import getAllInflections, getAllLemmas, getInflection, getLemma

from simplifier.text.readability import syllables

CACHE = 200_000
POS_OF_TAG = {"NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV"}
TAGS = {
    "NOUN": ("NN", "NNS"),
    "VERB": ("VB", "VBN", "VBD", "VBG", "VBZ"),
    "ADJ": ("JJ", "JJR", "JJS"),
    "ADV": ("RB",),
}
BASE_TAGS = frozenset({"NN", "VB", "VBP", "JJ", "RB"})
BE = {"VBD": "was", "VBZ": "is", "VBP": "are", "VBG": "being", "VBN": "been"}
DEGREE_WORDS = {"R": "more", "S": "most"}
AFTER_HEAD_NOUN = frozenset(
    "of in on at to for from with by about over under between against that who you".split()
)
GENERAL_NOUNS = frozenset("person people money amount thing things time".split())
# The dictionary lists rare plurals of these first, or would coin one.
UNCOUNTABLE = frozenset(
    """advice aid anger blood care cash clothing damage equipment evidence food fun
    furniture gear harm health help homework housing information knowledge land
    luck luggage mail money music news pay people progress proof research safety
    staff stuff traffic trash trouble waste wealth weather wildlife work""".split()
)
IRREGULAR = {("person", "NNS"): "people", ("bear", "VBN"): "borne"}


def pos_of(tag: str) -> str | None:
    """The content part of speech of a Penn Treebank tag."""
    return POS_OF_TAG.get(tag[:2])


@lru_cache(CACHE)
def known_lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """The dictionary's lemmas of a word, by part of speech. Empty for an unknown word."""
    return getAllLemmas(word)


@lru_cache(CACHE)
def lemma_of(word: str, pos: str) -> str:
    word = word.lower()
    if pos not in ("NOUN", "VERB", "AUX", "ADJ", "ADV") or not word.isalpha():
        return word
    return next(iter(getLemma(word, pos)), "") or word


def base_form(phrase: str, tag: str) -> str:
    """Undo ``inflect``: "sped up" as VBD gives "speed up"."""
    words, pos = phrase.lower().split(), pos_of(tag)
    if words and pos and tag not in BASE_TAGS:
        head = _head(words, pos)
        words[head] = lemma_of(words[head], pos)
    return " ".join(words)


@lru_cache(CACHE)
def inflect(phrase: str, tag: str) -> str:
    """Give a base form the inflection of a tag: "speed up" as VBD gives "sped up"."""
    words, pos = phrase.split(), pos_of(tag)
    if not words or not pos:
        return phrase
    head = _head(words, pos)
    if pos in ("ADJ", "ADV") and tag not in BASE_TAGS:
        return _compare(phrase, tag)
    if pos == "VERB" and words[head] == "be":
        words[head] = BE.get(tag, "be")
    elif tag not in BASE_TAGS:
        words[head] = _inflect_word(words[head], tag, pos)
    return " ".join(words)


@lru_cache(CACHE)
def forms(phrase: str) -> frozenset[str]:
    """Every form of a word or phrase, whichever of them is given."""
    words = phrase.lower().split()
    found = {" ".join(words)}
    for pos in ("NOUN", "VERB", "ADJ") if words else ():
        head = _head(words, pos)
        word = words[head]
        lemmas = known_lemmas(word).get(pos, ())
        variants = {form for lemma in lemmas for form in _all_forms(lemma, pos)}
        if pos == "NOUN" and word.isalpha() and not known_lemmas(word):
            lemma = lemma_of(word, pos)
            variants = {lemma, inflect(lemma, "NNS")}
        found.update(" ".join([*words[:head], form, *words[head + 1 :]]) for form in variants)
    return frozenset(found)


def tags_of(word: str, pos: str) -> list[str]:
    """The tags that the dictionary allows a word as that part of speech."""
    lemmas = known_lemmas(word).get(pos, ())
    return [tag for tag in TAGS[pos] if any(inflect(lemma, tag) == word for lemma in lemmas)]


def head_word(phrase: str, pos: str) -> str:
    """The word of a phrase that is inflected."""
    words = phrase.lower().split()
    return words[_head(words, pos)]


@lru_cache(CACHE)
def is_plural(phrase: str) -> bool:
    noun = head_word(phrase, "NOUN")
    if noun in ("people", "police", "goods") or re.search(r"[A-Z]s$", phrase):  # "GPs"
        return True
    singular = noun in UNCOUNTABLE or noun.endswith(("ss", "sis")) or noun == "data"
    return not singular and lemma_of(noun, "NOUN") != noun


def _all_forms(lemma: str, pos: str) -> set[str]:
    return {lemma}.union(*getAllInflections(lemma, pos).values())


def _head(words: list[str], pos: str) -> int:
    if pos == "VERB":
        verbs = (at for at, word in enumerate(words) if "VERB" in known_lemmas(word))
        return next(verbs, 0)
    if pos == "NOUN" and words[0] in GENERAL_NOUNS and words[-1].endswith(("ed", "ing")):
        return 0
    ends = (at - 1 for at, word in enumerate(words) if at and word in AFTER_HEAD_NOUN)
    return next(ends, len(words) - 1)


def _inflect_word(word: str, tag: str, pos: str) -> str:
    prefix, hyphen, last = word.rpartition("-")
    if pos == "NOUN" and last.endswith("ness"):
        return word
    lemmas = known_lemmas(last).get(pos, ())
    if (lemmas and last not in lemmas) or (pos == "NOUN" and last in UNCOUNTABLE):
        return word
    if pos == "NOUN" and last.endswith("s") and lemmas[1:] and not last.endswith("ss"):
        return word
    form = IRREGULAR.get((last, tag)) or next(iter(getInflection(last, tag)), last)
    return prefix + hyphen + form


def _compare(phrase: str, tag: str) -> str:
    short = syllables(phrase) == 1 or phrase.endswith("y") or phrase in ("simple", "narrow")
    if short and (found := getInflection(phrase, tag, inflect_oov=False)):
        return found[0]
    return f"{DEGREE_WORDS[tag[-1]]} {phrase}"
