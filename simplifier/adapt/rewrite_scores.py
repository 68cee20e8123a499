"""From verdicts on rewrites to what the frozen sentence scorer makes of them."""

from collections.abc import Iterator, Sequence

import numpy as np

from simplifier.adapt.corrections import Case
from simplifier.adapt.fitting import LabelledScores
from simplifier.adapt.labels import RewriteLabel
from simplifier.adapt.rewrites import Features, RewriteDescriber, rewrite_case
from simplifier.adapt.scores import TEXTS_AT_ONCE, Step, strength
from simplifier.checks.sentences.combining import combine, suggestion
from simplifier.checks.sentences.scorer import Scorer
from simplifier.models.parser.base import Parser
from simplifier.text.tokens import Sentence

Move = tuple[Case, float, Features]


def rewrite_scores(
    labels: Sequence[RewriteLabel], parser: Parser, scorer: Scorer, step: Step
) -> tuple[list[RewriteLabel], LabelledScores, RewriteDescriber]:
    """A row for each move that a label is about. A rewrite that no move makes is passed over."""
    texts = list(dict.fromkeys(label.text for label in labels))
    made: dict[str, dict[Case, list[Move]]] = {}
    for first in range(0, len(texts), TEXTS_AT_ONCE):
        step(first / len(texts))
        batch = texts[first : first + TEXTS_AT_ONCE]
        for text, sentences in zip(batch, parser.parse(batch), strict=True):
            made[text] = dict(pair for each in sentences for pair in _rewrites(each, scorer))
    rows = []
    for label in labels:
        moves = made[label.text].get(rewrite_case(label.rewrite), [])
        if label.good or len(moves) == 1:  # Any one move may have spoiled a combination.
            rows += [(label, *move) for move in moves]
    scores = LabelledScores(
        [case for _, case, _, _ in rows],
        np.array([label.text for label, *_ in rows]),
        np.array([score for _, _, score, _ in rows]),
        np.array([label.good for label, *_ in rows], bool),
        np.array([strength(label) for label, *_ in rows]),
    )
    describer = RewriteDescriber(scorer.names, {case[0]: row for _, case, _, row in rows})
    return [label for label, *_ in rows], scores, describer


def _rewrites(sentence: Sentence, scorer: Scorer) -> Iterator[tuple[Case, list[Move]]]:
    """Each text that the scorer could show, with the moves that make it."""
    (rated,) = scorer.rate([sentence])
    for parts in (*combine(sentence, rated), *((each,) for each in reversed(rated))):
        moves: list[Move] = [
            (rewrite_case(p.proposal.rewrite(sentence)), p.score, p.features) for p in parts
        ]
        yield rewrite_case(suggestion(sentence, parts).text), moves
