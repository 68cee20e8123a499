"""The words that an edit took out or put in, less those that are plain words for each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from simplifier.lexicon.plain_language import load_lexicon
from simplifier.text.inflection import known_lemmas
from simplifier.text.meaning.numbers import amounts
from simplifier.text.meaning.terms import QUALIFIERS, differences
from simplifier.text.meaning.wording import FUNCTION_WORDS, Wording, content, signs, stem

LONGEST_PHRASE = 6
EMPTY = signs(
    r"""(?:please )?(?:note|be (?:advised|aware)|remember) that|it is (?:important|
    worth) (?:to note|noting)|
    it should be noted|(?:do not )?hesitate|kindly|here(?:by|in|to|of|under)|there(?:by|in|to|of|
    fore)|
    in (?:order|the event|addition|fact|total|advance of|respect|relation|accordance)|basis|
    purposes?|
    (?:a )?period of|(?:a )?total of|(?:a )?rate of|the (?:sum|amount|age|date|case|fact|
    course) of|aged?|old|
    (?:requir|oblig|obligat|permitt|allow|entitl|authori[sz])ed to|unable|prohibited from|
    fail(?:ure|s|ed|ing)?(?= to| which)|results? in|reserves? the right|the right to|
    responsible for|
    (?:is|are) required|following|follows|because|means|includ(?:es?|ing)|such as|for example|
    (?:ma[dk]e|makes|making|take[sn]?|taking|give[sn]?|giving|do|carr(?:y|ied) out|conduct(?:s|
    ed)?)|
    people|persons?|individuals?|someone|anyone|those|things?|very|really|actually|currently|
    at (?:least|most)|(?:more|less|fewer|later) than|minimum|maximum|within|per|unless|except|only|
    without|never|while|although|though|sure|ensure|further(?:more)?|moreover|additionally"""
)
"""Words that a plain edit adds and drops freely, or that the facts answer for."""


@dataclass(frozen=True, slots=True)
class Leftovers:
    """Indexes of the old wording's words, and of the new one's."""

    lost: list[int]
    gained: list[int]


def leftovers(old: Wording, new: Wording) -> Leftovers:
    lost, gained = _own_words(old, new), _own_words(new, old)
    for one, other, ours, theirs in ((old, new, lost, gained), (new, old, gained, lost)):
        fresh = other.stems - one.stems
        for first, stop, equals in _equivalents(one):
            if any(at in ours for at in range(first, stop)):
                matched = {
                    each
                    for words in equals
                    if words <= other.stems and (words & fresh or stop - first > 1)
                    for each in words
                }
                if matched or (frozenset() in equals):
                    ours -= set(range(first, stop))
                    theirs -= {at for at in theirs if stem(other.words[at]) in matched}
    return Leftovers(sorted(lost), sorted(gained))


def only_plainer_words(old: Wording, new: Wording) -> bool:
    """Whether all that differs is words with the lexicon's substitutes in their places."""
    equivalents = _equivalents(old)
    for first, stop, new_first, new_stop in differences(old, new):
        went = [at for at in range(first, stop) if old.words[at] not in FUNCTION_WORDS]
        came = set(content(" ".join(new.words[new_first:new_stop])))
        if (
            not went
            or not came
            or not any(
                start <= went[0] and went[-1] < end and any(came <= words for words in equals)
                for start, end, equals in equivalents
            )
        ):
            return False
    return True


def dropped_alternative(old: Wording, lost: Sequence[int]) -> bool:
    """Whether "A or B" lost a side that is no synonym of the other. The model thinks that safe."""
    for at in lost:
        for step in (-1, 1):
            if 0 <= at + 2 * step < len(old.words) and old.words[at + step] == "or":
                one, other = (_meanings(old.words[each]) for each in (at, at + 2 * step))
                if one.isdisjoint(other) and old.words[at + 2 * step] not in FUNCTION_WORDS:
                    return True
    return False


def dropped_qualifier(old: Wording, lost: Sequence[int]) -> bool:
    return any(old.words[at] in QUALIFIERS for at in lost)


def _meanings(word: str) -> set[str]:
    lemmas = {word, *(lemma for each in known_lemmas(word).values() for lemma in each)}
    return {stem(word)}.union(*(words for lemma in lemmas for words in _substitutes(lemma)))


def _own_words(wording: Wording, other: Wording) -> set[int]:
    spans = [found.span() for found in EMPTY.finditer(wording.text)]
    spans += [(amount.start, amount.end) for amount in amounts(wording.text)]
    covered = {at for span in spans for at in range(*span)}
    starts = {each[:5] for each in other.stems}
    return {
        at
        for at, word in enumerate(wording.words)
        if word not in FUNCTION_WORDS
        and wording.found[at].start() not in covered
        and stem(word)[:5] not in starts
    }


def _equivalents(wording: Wording) -> list[tuple[int, int, frozenset[frozenset[str]]]]:
    """Each range of words that the lexicon has, with the stems of each of its substitutes."""
    found = []
    for first, word in enumerate(wording.words):
        lemmas = {word, *(lemma for each in known_lemmas(word).values() for lemma in each)}
        for stop in range(first + 1, min(first + LONGEST_PHRASE, len(wording.words)) + 1):
            rest = wording.words[first + 1 : stop]
            phrases = {" ".join([lemma, *rest]) for lemma in lemmas}
            phrases.add(" ".join(wording.words[first:stop]).removesuffix("s"))
            known = phrases & load_lexicon().entries.keys()
            found += [(first, stop, _substitutes(phrase)) for phrase in known]
    return found


@cache
def _substitutes(headword: str) -> frozenset[frozenset[str]]:
    senses = load_lexicon().senses(headword)
    return frozenset(frozenset(content(each)) for sense in senses for each in sense.substitutes)
