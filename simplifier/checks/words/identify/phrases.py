"""Targets of more than one word: the lexicon's wordy phrases and fixed expressions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from simplifier.checks.words.senses import headwords
from simplifier.checks.words.syntax import is_title
from simplifier.checks.words.uses import NAMED, facts_of
from simplifier.lexicon.plain_language import Lexicon
from simplifier.stages import Identifier
from simplifier.text.dialect import american
from simplifier.text.tokens import Sentence, Target, Token, normal_form

WORDY_DIFFICULTY = 0.6
LONGEST = 8
"""Tokens in a listed phrase."""
NAME_REACH = 90
NAME_BEFORE = re.compile(r"\b[A-Z][a-z]+ \([^()]{2,60}\) $")
YEAR = re.compile(r"(?:1[89]|20)\d\d")


@dataclass(frozen=True)
class Phrasebook:
    lexicon: Lexicon

    def targets(self, sentence: Sentence) -> Iterator[Target]:
        """Yield the longest listed phrase at each place, and the content words between them."""
        at = 0
        while at < len(sentence.tokens):
            phrase = self._longest(sentence, at)
            if phrase or sentence.tokens[at].is_content:
                yield phrase or Target(sentence, at, at + 1)
            at = phrase.stop if phrase else at + 1

    def is_wordy(self, target: Target) -> bool:
        return not self.lexicon.wordy.isdisjoint(headwords(target))

    def splits_expression(self, target: Target) -> bool:
        """Whether a target is only a part of a fixed expression."""
        return not all(map(self.is_wordy, self._around(target)))

    def is_inside_phrase(self, target: Target) -> bool:
        """Whether it is only a part of a fixed expression or a wordy phrase."""
        return any(self._around(target))

    def _around(self, target: Target) -> Iterator[Target]:
        for at in range(max(0, target.first - 4), target.first + 1):
            phrase = self._longest(target.sentence, at)
            if phrase and phrase.stop >= target.stop and phrase.text != target.text:
                yield phrase

    @cached_property
    def _listed(self) -> frozenset[str]:
        return self.lexicon.wordy | self.lexicon.fixed

    @cached_property
    def _ends(self) -> dict[str, set[str]]:
        """For each first word, the last words of its phrases. Few stretches pass this test."""
        ends: dict[str, set[str]] = {}
        for phrase in self._listed:
            ends.setdefault(re.split("[ ',]", phrase)[0], set()).add(phrase.split()[-1])
        return ends

    def _longest(self, sentence: Sentence, at: int) -> Target | None:
        tokens = sentence.tokens
        ends = [self._ends[form] for form in _forms(tokens[at]) if form in self._ends]
        for stop in range(min(at + LONGEST, len(tokens)) if ends else at, at, -1):
            last = _forms(tokens[stop - 1])
            if all(map(last.isdisjoint, ends)):
                continue
            target = Target(sentence, at, stop)
            listed = not self._listed.isdisjoint(headwords(target))
            if listed and not any(token.opaque for token in target.tokens):
                return target
        return None


def _forms(token: Token) -> frozenset[str]:
    return _spellings(token.text, token.lemma)


@lru_cache(100_000)
def _spellings(text: str, lemma: str) -> frozenset[str]:
    word = normal_form(text).lower()
    return frozenset((word, lemma, american(word), american(lemma)))


@dataclass(frozen=True)
class PhraseIdentifier:
    """Rates a listed phrase as its hardest word, and a wordy one as hard however easy its words."""

    words: Identifier
    phrasebook: Phrasebook

    def difficulties(self, targets: Sequence[Target]) -> Sequence[float]:
        parts = [self._parts(target) for target in targets]
        rated = iter(self.words.difficulties([part for group in parts for part in group]))
        return [
            max(
                [WORDY_DIFFICULTY * self.phrasebook.is_wordy(target), *(next(rated) for _ in group)]
            )
            for target, group in zip(targets, parts, strict=True)
        ]

    def _parts(self, target: Target) -> list[Target]:
        entries = self.phrasebook.lexicon.entries
        if len(target.tokens) == 1 or entries.keys().isdisjoint(headwords(target)):
            return [target]
        places = range(target.first, target.stop)
        words = (Target(target.sentence, at, at + 1) for at in places)
        return [word for word in words if word.head.is_content]


def is_name(target: Target) -> bool:
    """Whether a capital that may only open a sentence belongs to a name, as a law's does."""
    if not target.text.istitle():
        return False
    before = target.sentence.source[max(0, target.start - NAME_REACH) : target.start]
    if NAME_BEFORE.search(before) or YEAR.fullmatch("".join(target.right(1))):
        return True
    return NAMED in facts_of(target) and is_title(target.sentence.text)
