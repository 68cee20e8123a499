"""Names, opposites, and words that have changed places."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

from simplifier.text.inflection import forms, known_lemmas
from simplifier.text.meaning.negation import LOOSE, NEGATION, negations, negative_words
from simplifier.text.meaning.numbers import MONTHS, WEEKDAYS
from simplifier.text.meaning.wording import (
    FUNCTION_WORDS,
    Wording,
    content,
    described,
    quoted,
    stem,
)

ADDRESS = re.compile(
    r"\b[\w.+-]{1,64}@[\w.-]+\w|\b(?:https?://|www\.)\S*[\w/]|\b[A-Z]+\d+[A-Z\d]*\b"
)
NAME = re.compile(r"\b[A-Z][^\W\d_]*(?: (?:(?:of|for|and) )?[A-Z][^\W\d_]*){0,8}")
BOUND = re.compile(r" (?:more|less|over|under|above|below|older|younger|after|before)\b")
SAME_PARTY = {"us": "we", "our": "we", "your": "you", "me": "i", "my": "i"}
SLIGHT = FUNCTION_WORDS - {"if", "all", "every", "each", "any"} | {"off", "without", "against"}
"""Words that have an opposite only where nothing around them changed."""
QUALIFIERS = frozenset(
    "significant substantial material reasonable relevant certain serious eligible major".split()
)
LONGEST_DIFFERENCE = 400
"""Lining up words takes time that grows with the square of their number."""

Difference = tuple[int, int, int, int]


def name_changes(old: Wording, new: Wording) -> Iterator[str]:
    before, after = (dict.fromkeys(ADDRESS.findall(wording.text)) for wording in (old, new))
    yield from described(
        [a for a in before if a not in after], [a for a in after if a not in before]
    )
    lost, gained = _own_names(old, new), _own_names(new, old)
    if lost and gained:
        yield from described(lost[:1], gained[:1])


def opposite_changes(old: Wording, new: Wording) -> Iterator[str]:
    """ "Not safe" may stand for "unsafe", so this is silent where a negation came or went."""
    if len(negations(old)) != len(negations(new)):
        return
    denials = negative_words(old, new), negative_words(new, old)
    lost, gained = Counter(old.words) - Counter(new.words), Counter(new.words) - Counter(old.words)
    if not (denials[1] or new.extra(LOOSE, old)):
        yield from (f"“{w}” became “{root}”." for w, root in denials[0].items() if root in gained)
    if not (denials[0] or old.extra(LOOSE, new)):
        yield from (f"“{root}” became “{w}”." for w, root in denials[1].items() if root in lost)
    sides = _opposites()
    for first, stop, new_first, new_stop in differences(old, new):
        went, came = (
            {place: word for word in words if word in counts for place in sides.get(word, ())}
            for words, counts in (
                (old.words[first:stop], lost),
                (new.words[new_first:new_stop], gained),
            )
        )
        sweeping = new.words[new_first:new_stop]
        if sweeping in (["any"], ["all"], ["anyone"]) and QUALIFIERS & set(old.words[first:stop]):
            yield from described([old.stretch(first, stop)], sweeping)
        for (row, side), word in went.items():
            others = [w for (r, s), w in came.items() if r == row and (r, s) not in went]
            close = max(stop - first, new_stop - new_first) <= (1 if word in SLIGHT else 6)
            if others and close and (row, side) not in came:
                yield from described([word], others[:1])


def conjunction_changes(old: Wording, new: Wording) -> Iterator[str]:
    """ "And" for "or" before the same word, or the reverse. Under a negation they may agree."""
    if (old.words.count("or") > new.words.count("or")) == (
        old.words.count("and") > new.words.count("and")
    ):
        return
    before, after = _conjunctions(old), _conjunctions(new)
    for joined, words in before.items():
        if len(words) == 1 and len(now := after.get(joined, words)) == 1 and now != words:
            yield from described(sorted(words), sorted(now))


def swaps(old: Wording, new: Wording) -> Iterator[str]:
    """Two words that took each other's place, among words that stayed where they were."""
    places = [_surroundings(wording) for wording in (old, new)]
    moved = {
        (word, places[1][around])
        for around, word in places[0].items()
        if places[1].get(around, word) != word and word and places[1][around]
    }
    if len(old.words) == len(new.words):
        pairs = {(a, b) for a, b in zip(_parties(old), _parties(new), strict=True) if a != b}
        moved |= pairs if len(pairs) == 2 else set()
    for one, other in sorted(moved):
        listed = rf"\b(?:{one}|{other}),?(?: and| or)?(?: the| an?| your)? (?:{one}|{other})\b"
        if one < other and (other, one) in moved and not re.search(listed, old.text, re.IGNORECASE):
            yield f"{quoted(one)} and {quoted(other)} have changed places."


def differences(old: Wording, new: Wording) -> list[Difference]:
    """The ranges of words that differ: first and stop in the old wording, then in the new."""
    shortest = min(len(old.words), len(new.words))
    head = next((at for at in range(shortest) if old.words[at] != new.words[at]), shortest)
    rest = range(shortest - head)
    tail = next((at for at in rest if old.words[~at] != new.words[~at]), len(rest))
    before, after = (wording.words[head : len(wording.words) - tail] for wording in (old, new))
    if max(len(before), len(after)) > LONGEST_DIFFERENCE:
        return [(head, head + len(before), head, head + len(after))]
    return [
        (head + first, head + stop, head + new_first, head + new_stop)
        for tag, first, stop, new_first, new_stop in SequenceMatcher(
            None, before, after, autojunk=False
        ).get_opcodes()
        if tag != "equal"
    ]


def _own_names(wording: Wording, other: Wording) -> list[str]:
    """Names with a word that the other wording has neither whole nor as an initial."""
    words = set(other.words)
    initials = "".join(word[0] for word in other.words if word not in FUNCTION_WORDS)
    names = []
    for found in NAME.finditer(wording.text):
        parts = [part for part in found[0].split() if part[0].isupper()]
        opens = not re.search(r"[\w,] $", wording.text[max(0, found.start() - 2) : found.start()])
        if opens and (known_lemmas(parts[0].lower()) or parts[0].lower() in FUNCTION_WORDS):
            del parts[0]
        own = [
            part
            for part in parts
            if part.lower() not in words
            and stem(part.lower()) not in other.stems
            and part not in (*MONTHS, *WEEKDAYS)
            and (part == "US" or part.lower() not in FUNCTION_WORDS)
            and not (part.isupper() and len(part) > 1 and part.lower() in initials)
        ]
        if own and "".join(part[0] for part in parts).lower() not in words - FUNCTION_WORDS:
            names.append(found[0][found[0].index(parts[0]) :])
    return names


def _conjunctions(wording: Wording) -> dict[str, set[str]]:
    joins: dict[str, set[str]] = {}
    for found in re.finditer(r"(?<!/)\b(?:and|or)\b(?!/)", wording.text):
        following = content(" ".join(wording.words_from(found.end(), 5)))
        if following and not BOUND.match(wording.text, found.end()):
            joins.setdefault(following[0], set()).add(found[0])
            if NEGATION.search(wording.clause_before(found.start())):
                joins[following[0]] |= {"and", "or"}
    return joins


def _parties(wording: Wording) -> list[str]:
    return [SAME_PARTY.get(word, word) for word in wording.words]


def _surroundings(wording: Wording) -> dict[tuple[str, str], str]:
    """Each word by its two neighbours, or nothing where several words have the same."""
    words = ["", *(word for word in _parties(wording) if word not in ("the", "a", "an")), ""]
    places: dict[tuple[str, str], str] = {}
    for left, word, right in zip(words, words[1:], words[2:], strict=False):
        places[left, right] = "" if (left, right) in places else word
    return places


@cache
def _opposites() -> dict[str, set[tuple[int, int]]]:
    """Each form of a word in the table, with the rows and sides that it stands in."""
    sides: dict[str, set[tuple[int, int]]] = {}
    lines = Path(__file__).with_name("opposites.tsv").read_text(encoding="utf-8").splitlines()
    for row, line in enumerate(lines):
        for side, words in enumerate([] if line.startswith("#") else line.split("\t")):
            for word in words.split():
                for form in {word} if word in FUNCTION_WORDS else forms(word):
                    sides.setdefault(form, set()).add((row, side))
    return sides
