"""The chance that an editor accepts a candidate in real text.

The frozen ranker learned from benchmarks and loose sentences. Its leading candidates are scored
again by estimators that learned from labelled flags in official documents.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from simplifier.checks.words.guards.grammar import is_countable
from simplifier.checks.words.rank.learned import LearnedRanker
from simplifier.checks.words.syntax import dependents, frame, governor, is_bare
from simplifier.checks.words.uses import NAMED, OFTEN, facts_of
from simplifier.checks.words.usual import usual_use
from simplifier.lexicon.usual import Worth
from simplifier.models.estimator import Estimator
from simplifier.models.logistic import expit, logit
from simplifier.models.rates import Rates
from simplifier.ordering import best_first
from simplifier.stages import Candidate, Pools
from simplifier.text.dialect import american
from simplifier.text.inflection import base_form, is_plural
from simplifier.text.tokens import Target

CONFIDENCE_FILES = ("real_text/confidence_line.onnx", "real_text/confidence_trees.onnx")
LEADING, LEAST = 4, 0.06
"""So many of the frozen ranker's first are scored again, from this score, beside the usual ones."""
PASSED_OVER = 0.2
"""The part of its frozen score that any other candidate keeps."""
MOST_UNCHECKED = 0.75
"""For a word that is new to the labels, the frozen score stands if it is higher, up to this."""
AGREEMENT = 0.7
"""Scales the log-odds. One judge made the labels, and another agrees with it only so far."""
FRAMES = ("modifier", "compound", "object", "clause", "infinitive", "passive", "of", "to", "with")
STEM = 5


@dataclass(frozen=True)
class Contenders:
    """A pool's frozen ``scores``, and ``rows`` and ``keys`` for the candidates at ``places``."""

    scores: np.ndarray
    places: list[int]
    rows: np.ndarray
    keys: list[tuple[str, ...]]


@dataclass(frozen=True)
class ConfidenceRanker:
    frozen: LearnedRanker
    rates: Rates
    estimators: Sequence[Estimator]

    def rank(self, targets: Sequence[Target], pools: Pools) -> Pools:
        found = contenders(self.frozen, targets, pools)
        chances = iter(self.chances([each for each in found if each]))
        ranked: list[list[Candidate]] = []
        for target, pool, each in zip(targets, pools, found, strict=True):
            if each:
                scores = PASSED_OVER * each.scores
                scores[each.places] = next(chances)
                if self._is_new(target):
                    scores = np.maximum(scores, each.scores.clip(max=MOST_UNCHECKED))
            ranked.append(best_first(pool, scores) if each else [])
        return ranked

    def _is_new(self, target: Target) -> bool:
        """Whether neither the labels nor the list of usual uses has judged its substitutes."""
        use = usual_use(target)
        return (not use or use.usage.worth is Worth.FEW) and _word_key(target) not in self.rates

    def chances(self, found: Sequence[Contenders]) -> list[np.ndarray]:
        if not found:
            return []
        rows = with_rates(found, self.rates)
        chances = np.mean([estimator.predict(rows) for estimator in self.estimators], axis=0)
        chances = expit(AGREEMENT * logit(chances.clip(1e-6, 1 - 1e-6)))
        return np.split(chances, np.cumsum([len(each.places) for each in found])[:-1])


def contenders(
    frozen: LearnedRanker, targets: Sequence[Target], pools: Pools
) -> list[Contenders | None]:
    """``None`` stands for an empty pool."""
    pairs = list(zip(targets, pools, strict=True))
    matrices = [frozen.features.matrix(target, pool) for target, pool in pairs if pool]
    scored = zip(matrices, frozen.scorer.scores(matrices) if matrices else (), strict=True)
    return [_contenders(target, pool, *next(scored)) if pool else None for target, pool in pairs]


def with_rates(found: Sequence[Contenders], rates: Rates) -> np.ndarray:
    keys = [row for each in found for row in each.keys]
    return np.hstack([np.vstack([each.rows for each in found]), rates.features(keys)])


def _contenders(
    target: Target, pool: Sequence[Candidate], matrix: np.ndarray, scores: np.ndarray
) -> Contenders:
    first, *others = np.argsort(-scores, kind="stable")[:LEADING].tolist()
    leading = {first, *(at for at in others if scores[at] >= LEAST)}
    places = [at for at, each in enumerate(pool) if at in leading or each.usual.place]
    chosen, odds = [pool[at] for at in places], logit(scores[places].clip(1e-4, 1 - 1e-4))
    construction = frame(target)
    shared = np.tile(_of_target(target, construction), (len(places), 1))
    rows = [odds, odds - odds.max(), _of_candidates(target, chosen), shared, matrix[places]]
    return Contenders(scores, places, np.column_stack(rows), _keys(target, construction, chosen))


def _of_target(target: Target, construction: str) -> list[float]:
    use, facts = usual_use(target), facts_of(target)
    return [
        bool(use and use.usage.substitutes),
        bool(use and use.usage.sure),
        bool(use and not use.usage.substitutes),
        target.text[0].isupper() and target.first > 0,
        target.head.relation == "conj" or bool(dependents(target, "conj")),
        OFTEN in facts,
        NAMED in facts,
        *(construction == each for each in FRAMES),
    ]


def _of_candidates(target: Target, chosen: Sequence[Candidate]) -> list[tuple[float, ...]]:
    head, use = target.head, usual_use(target)
    others = [*target.sentence.tokens[: target.first], *target.sentence.tokens[target.stop :]]
    stems = {token.lemma[:STEM] for token in others if token.is_content}
    noun, bare = head.pos == "NOUN", is_bare(target)
    return [
        (
            *each.usual,
            each.usual.place > 0,
            bool(use and use.governs and not each.usual.place),
            base_form(each.text, head.tag)[:STEM] in stems,
            noun and is_plural(each.text) != (head.tag == "NNS"),
            bare and is_countable(each.text),
        )
        for each in chosen
    ]


def _keys(target: Target, construction: str, chosen: Sequence[Candidate]) -> list[tuple[str, ...]]:
    """What labels are counted under: the swap, and the swap in like surroundings."""
    head = target.head
    above = governor(target) if construction == "modifier" else None
    partner = above or next(iter(dependents(target, "obj", "nsubj:pass", "compound", "amod")), None)
    word = _word_key(target)
    around = (
        construction,
        f"<{''.join(target.left(1))}",
        f">{''.join(target.right(1))}",
        f"={partner.lemma if partner else head.tag}",
    )
    keys = []
    for each in chosen:
        base = base_form(each.text, head.tag) + "+" * each.absorbs
        swap = f"{word}|{base}"
        keys.append(
            (swap, *(f"{swap}|{place}" for place in around), f"|{base}|{construction}", word)
        )
    return keys


def _word_key(target: Target) -> str:
    head = target.head
    return target.word if len(target.tokens) > 1 else f"{american(head.lemma)} {head.pos}"
