"""Listed filler and long-winded phrases, where the words around them allow the change."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from simplifier.checks.agreement import conjugate, person_of, sharing, subject_of, tag_at, word_at
from simplifier.checks.rewriting import opens
from simplifier.checks.wordy.conditions import CONDITIONS, is_adverbial, is_entangled
from simplifier.checks.wordy.remedies import WITHHELD, Remedy, rows
from simplifier.text.inflection import inflect
from simplifier.text.tokens import Sentence

FILLER = "These words add nothing."
LONG_WINDED = "This can be said in fewer or plainer words."
MODALS = ("can", "cannot", "may", "must", "could")
ECHO_REACH = 6


@dataclass(frozen=True, slots=True)
class Entry:
    words: tuple[str, ...]
    replacements: tuple[str, ...]
    conditions: frozenset[str]


def listed_phrases(sentence: Sentence) -> Iterator[Remedy]:
    words, entries = sentence.words, _entries()
    for first, token in enumerate(sentence.tokens):
        for start in dict.fromkeys((words[first], token.lemma)):
            for entry in entries.get((start, word_at(sentence, first + 1)), []) + entries.get(
                (start, ""), []
            ):
                place = range(first, first + len(entry.words))
                if _matches(sentence, place, entry) and (remedy := _remedy(sentence, place, entry)):
                    yield remedy


def bases(sentence: Sentence) -> Iterator[Remedy]:
    """ "On a weekly basis" is an adverb, if it modifies a verb."""
    words = sentence.words
    for last in (at for at, word in enumerate(words) if word == "basis"):
        for first in (last - 3, last - 4, last - 5):
            if first < 0 or words[first] != "on" or words[first + 1] not in ("a", "an"):
                continue
            place = range(first, last + 1)
            adverb = _bases().get(" ".join(words[first + 2 : last]))
            if adverb and adverb.endswith("ly") and opens(sentence, first):
                continue
            if adverb and is_adverbial(sentence, place) and words[last + 1 : last + 2] != ["of"]:
                yield Remedy(place, LONG_WINDED, [[adverb]])


def _matches(sentence: Sentence, place: range, entry: Entry) -> bool:
    if place.stop >= len(sentence.tokens):
        return False
    words = [word_at(sentence, at) for at in place]
    if "verb" in entry.conditions:
        words[0] = sentence.tokens[place.start].lemma
    if "noun" in entry.conditions:
        words[-1] = sentence.tokens[place[-1]].lemma
    if tuple(words) != entry.words or is_entangled(sentence, place):
        return False
    return all(CONDITIONS[name](sentence, place) for name in entry.conditions)


def _remedy(sentence: Sentence, place: range, entry: Entry) -> Remedy | None:
    if not entry.replacements:
        return _deletion(sentence, place)
    if entry.replacements == (WITHHELD,):
        return Remedy(place, LONG_WINDED)
    wordings = list(entry.replacements)
    if "verb" in entry.conditions:
        wordings = list(filter(None, (_conjugated(sentence, place, each) for each in wordings)))
    elif "noun" in entry.conditions:
        wordings = [inflect(each, tag_at(sentence, place[-1])) for each in wordings]
    wordings = [each for each in wordings if not _echoes(sentence, place, each)]
    return Remedy(place, LONG_WINDED, [[each] for each in wordings]) if wordings else None


def _echoes(sentence: Sentence, place: range, wording: str) -> bool:
    """As in "at least 5%, but at least one", or "issued by us by May"."""
    before = " ".join(sentence.words[max(0, place.start - ECHO_REACH) : place.start])
    return f" {wording} " in f" {before} " or wording.split()[0] == word_at(
        sentence, place.start - 1
    )


def _deletion(sentence: Sentence, place: range) -> Remedy | None:
    """The commas or brackets around an aside go with it."""
    before, after = word_at(sentence, place.start - 1), word_at(sentence, place.stop)
    if before + after in (",,", "()", ",.", ",;", ",)") and place.start > 1:
        region = range(place.start - 2, place.stop + (after == "," or before == "("))
        connective = before + after == ",," and place.start == 2 and tag_at(sentence, 0) == "RB"
        return Remedy(place, FILLER, [[region[: 1 + connective]]], region, deletes=True)
    region = range(place.start, place.stop + 1 + (after == ","))
    if region.stop >= len(sentence.tokens) or not word_at(sentence, region[-1])[0].isalnum():
        return None
    return Remedy(place, FILLER, [[region[-1:]]], region, deletes=True)


def _conjugated(sentence: Sentence, place: range, wording: str) -> str | None:
    token = sentence.tokens[place.start]
    head = token.head if token.relation in ("cop", "aux", "aux:pass") else place.start
    subject = subject_of(sentence, head)
    person = "plural" if subject is None else person_of(sentence, subject)
    if token.tag in ("VBZ", "VBP") and person != "I":
        person = "singular" if token.tag == "VBZ" else "plural"
    if token.lower in ("was", "were"):
        person = "singular" if token.lower == "was" else "plural"
    if wording.split()[0] in MODALS or wording.startswith("do not"):
        simple = token.tag in ("VBZ", "VBP") and not sharing(sentence, head)
        if not simple or token.relation == "conj" or word_at(sentence, place.start - 1) == "hereby":
            return None
        return conjugate(wording, token.tag, person) if wording.startswith("do") else wording
    if head != place.start and sharing(sentence, head):
        return None
    return conjugate(wording, token.tag, person)


@cache
def _entries() -> dict[tuple[str, str], list[Entry]]:
    """By their first two words, longest first. A second word that may inflect is left out."""
    entries: dict[tuple[str, str], list[Entry]] = {}
    listed = sorted((*rows("filler"), *rows("phrases")), key=lambda row: -len(row[0]))
    for phrase, replacements, *rest in listed:
        words, conditions = tuple(phrase.split()), frozenset(" ".join(rest).split())
        entry = Entry(
            words, () if replacements == "-" else tuple(replacements.split(", ")), conditions
        )
        second = words[1] if words[1:] and "noun" not in conditions else ""
        entries.setdefault((words[0], second), []).append(entry)
    return entries


@cache
def _bases() -> dict[str, str]:
    return {row[0]: row[1] for row in rows("bases")}
