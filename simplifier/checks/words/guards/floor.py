"""Show only what is likely to be good, and nothing rather than pad the list."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile

from simplifier.checks.words.guards.grammar import breaks_sentence
from simplifier.checks.words.uses import dialect_of
from simplifier.checks.words.wording import in_past_form
from simplifier.models.frequency import is_rarer
from simplifier.stages import Candidate, Pools
from simplifier.text.dialect import convert, is_foreign_twin
from simplifier.text.inflection import base_form, forms
from simplifier.text.tokens import Target

FIRST_FLOOR, FLOOR = 0.53, 0.5
"""What a flag's first suggestion needs, and its others."""
FIRST_ASKED_FLOOR, ASKED_FLOOR = 0.03, 0.2
"""The same, for someone who asks about a word."""


@dataclass(frozen=True)
class Shortlist:
    """Keeps the candidates that are worth a look and suit their sentence, in its dialect."""

    def select(self, targets: Sequence[Target], pools: Pools) -> Pools:
        return [_shortlist(target, pool) for target, pool in zip(targets, pools, strict=True)]


def likely(pool: Sequence[Candidate]) -> list[Candidate]:
    """The part of a shortlist that a flag shows unasked."""
    sure_enough = pool and pool[0].score >= FIRST_FLOOR
    return [each for each in pool if each.score >= FLOOR] if sure_enough else []


def _shortlist(target: Target, pool: Sequence[Candidate]) -> list[Candidate]:
    """The guards let a rarer word through if it is everyday or far easier. It is never a guess."""
    single = len(target.tokens) == 1
    possible = (
        each
        for each in pool
        if each.score >= FIRST_ASKED_FLOOR
        and (each.score >= FLOOR or not (single and is_rarer(each.text, target.word)))
    )
    suitable = _suitable(target, possible)
    return [*islice(suitable, 1), *takewhile(lambda each: each.score >= ASKED_FLOOR, suitable)]


def _suitable(target: Target, pool: Iterable[Candidate]) -> Iterator[Candidate]:
    dialect, head = dialect_of(target), target.head
    seen = set(forms(target.word))
    for candidate in pool:
        text = convert(in_past_form(target, candidate.text), dialect, head.pos)
        twin = is_foreign_twin(base_form(text, head.tag), target.lemma, dialect)
        foreign = twin and not candidate.usual.sure  # "Lawyer" is American English too.
        if not (text in seen or foreign or breaks_sentence(target, text)):
            seen.add(text)
            yield replace(candidate, text=text)
