"""Drop candidates that no score should be able to save."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from simplifier.identify.phrases import Phrasebook
from simplifier.resources.frequency import zipf
from simplifier.resources.wordnet import Relation, WordNet
from simplifier.stages import Candidate, Pools
from simplifier.text.inflection import base_form, forms
from simplifier.text.tokens import Target

MIN_ZIPF = 2.5
MAX_ZIPF_LOSS = 0.3
NEGATING_PREFIXES = ("un", "in", "im", "il", "ir", "dis", "non", "non-", "anti", "mis", "de", "a")


@dataclass(frozen=True)
class Guards:
    """Refuses opposites, respellings, stutters, and any change to part of a fixed expression.

    Only the lexicon may offer a rarer word, or a replacement for a phrase.
    """

    wordnet: WordNet
    phrasebook: Phrasebook
    american: Callable[[str], str]

    def select(self, targets: Sequence[Target], pools: Pools) -> Pools:
        return [self._select(target, pool) for target, pool in zip(targets, pools, strict=True)]

    def _select(self, target: Target, pool: Sequence[Candidate]) -> list[Candidate]:
        if self.phrasebook.splits_expression(target):
            return []
        head, lemma = target.head, target.lemma
        related = self.wordnet.related(lemma, head.pos)
        opposites = {word for word, relation in related.items() if Relation.ANTONYM in relation}
        floor = max(MIN_ZIPF, zipf(target.word) - MAX_ZIPF_LOSS)
        itself, british = forms(self.american(target.word)), self.american(lemma) != lemma
        kept = []
        for candidate in pool:
            text, listed = candidate.text, "listed" in candidate.features
            base = base_form(text, head.tag)
            respelled = self.american(text)
            if base in opposites or respelled in itself or _stutters(target, text):
                continue
            if listed or (
                len(target.tokens) == 1
                and zipf(text) >= floor
                and (british or respelled == text)
                and not _negates(lemma, base)
            ):
                kept.append(candidate)
        return kept


def _negates(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    prefixed = long.endswith(short) and long.removesuffix(short) in NEGATING_PREFIXES
    return prefixed or one.replace("less", "ful") == other.replace("less", "ful")


def _stutters(target: Target, text: str) -> bool:
    """Whether the result would read "help help", or "help and help"."""
    words = text.split()
    for near, edge in ((target.left(2)[::-1], words[0]), (target.right(2), words[-1])):
        if near[:1] == [edge] or (near[1:] == [text] and near[0] in ("and", "or", ",", "/")):
            return True
    return False
