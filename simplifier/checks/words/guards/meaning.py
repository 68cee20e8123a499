"""Drop candidates that no score should be able to save."""

from collections.abc import Sequence
from dataclasses import dataclass

from simplifier.checks.words.identify.phrases import Phrasebook, is_name
from simplifier.models.difficulty import WordDifficulty
from simplifier.models.frequency import is_rarer, zipf
from simplifier.models.wordnet import Relation, WordNet
from simplifier.stages import Candidate, Pools
from simplifier.text.dialect import american
from simplifier.text.inflection import base_form, forms
from simplifier.text.tokens import Target

EVERYDAY_ZIPF = 4.5
FAR_EASIER = 0.1
NEGATING_PREFIXES = ("un", "in", "im", "il", "ir", "dis", "non", "non-", "anti", "mis", "de", "a")


@dataclass(frozen=True)
class Guards:
    """Refuses opposites, rarer words, respellings, stutters, and swaps in a name or set phrase.

    Only the lexicon and the precedents may offer a replacement for a phrase.
    """

    wordnet: WordNet
    phrasebook: Phrasebook
    difficulty: WordDifficulty

    def select(self, targets: Sequence[Target], pools: Pools) -> Pools:
        return [self._select(target, pool) for target, pool in zip(targets, pools, strict=True)]

    def _select(self, target: Target, pool: Sequence[Candidate]) -> list[Candidate]:
        if self.phrasebook.splits_expression(target) or is_name(target):
            return []
        head, lemma = target.head, target.lemma
        related = self.wordnet.related(lemma, head.pos)
        opposites = {word for word, relation in related.items() if Relation.ANTONYM in relation}
        single = len(target.tokens) == 1
        itself, british = forms(american(target.word)), american(lemma) != lemma
        kept = []
        for candidate in pool:
            text, vouched = candidate.text, _is_vouched(candidate)
            base = base_form(text, head.tag)
            respelled = american(text)
            if base in opposites or respelled in itself or _stutters(target, text):
                continue
            rare = single and is_rarer(text, target.word) and zipf(text) < EVERYDAY_ZIPF
            if rare and not (candidate.usual.place or (vouched and self._far_easier(base, lemma))):
                continue
            if vouched or (single and (british or respelled == text) and not _negates(lemma, base)):
                kept.append(candidate)
        return kept

    def _far_easier(self, word: str, than: str) -> bool:
        """A word that children learn can be rare in print, as "tummy" is."""
        easy, hard = self.difficulty.of([word, than])
        return hard - easy >= FAR_EASIER


def _is_vouched(candidate: Candidate) -> bool:
    """Whether the lexicon lists it, or a judge proposed it in some use of the target."""
    return candidate.listing.listed > 0 or candidate.votes.loose_vote > 0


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
