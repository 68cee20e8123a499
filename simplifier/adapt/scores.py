"""From labels on spans of text to what a frozen stage makes of them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import numpy as np

from simplifier.adapt.fitting import LabelledScores
from simplifier.adapt.identifier import WordDescriber
from simplifier.adapt.labels import ComplexityLabel, RewriteLabel, SubstituteLabel
from simplifier.adapt.ranker import PairDescriber
from simplifier.errors import InputError
from simplifier.models.parser.base import Parser
from simplifier.stages import Stages
from simplifier.text.tokens import Target, find_target, normal_form

TEXTS_AT_ONCE = 100
TARGETS_AT_ONCE = 200
DECISION_STRENGTH = 0.1

Label = TypeVar("Label", ComplexityLabel, SubstituteLabel)
Step = Callable[[float], None]
Place = tuple[str, int, int]


def locate(labels: Sequence[Label], parser: Parser, step: Step) -> Iterator[tuple[Label, Target]]:
    """Pair labels with their targets. One that is on no word is passed over."""
    by_text = defaultdict(list)
    for label in labels:
        if 0 <= label.start < label.end <= len(label.text):
            by_text[label.text].append(label)
    texts = list(by_text)
    for first in range(0, len(texts), TEXTS_AT_ONCE):
        step(first / len(texts))
        batch = texts[first : first + TEXTS_AT_ONCE]
        for text, sentences in zip(batch, parser.parse(batch), strict=True):
            for label in by_text[text]:
                try:
                    target = find_target(sentences, label.start, label.end)
                except InputError:
                    continue
                if any(map(str.isalnum, target.text)):
                    yield label, target


def word_scores(
    located: Sequence[tuple[ComplexityLabel, Target]], stages: Stages, describer: WordDescriber
) -> tuple[list[ComplexityLabel], LabelledScores]:
    """A text says one thing about a word, however often it uses it."""
    once = {(label.text, t.word, label.complex): (label, t) for label, t in reversed(located)}
    labels, targets = zip(*reversed(once.values()), strict=True)
    cases = [describer.case(target) for target in targets]
    return list(labels), LabelledScores(
        cases,
        np.array([case[-1] for case in cases]),
        np.array(stages.identifier.difficulties(targets)),
        np.array([label.complex for label in labels], bool),
        np.ones(len(labels)),
    )


def pair_scores(
    located: Sequence[tuple[SubstituteLabel, Target]],
    stages: Stages,
    describer: PairDescriber,
    step: Step,
) -> tuple[list[SubstituteLabel], LabelledScores]:
    """Return the labels that may be used, each with its score in its target's whole pool.

    This is where private wording stops: what is returned goes into a file that serves everyone.
    """
    pools = _pools([target for _, target in located], stages, step)
    usable = []
    for label, target in located:
        wording = " ".join(normal_form(label.substitute).lower().split())
        score = pools[_place(target)].get(wording)
        if label.approved and any(map(str.isalnum, wording)):
            usable.append((label, target, wording, score or 0.0))
        elif score is not None and (not label.private or _is_common(target, stages, describer)):
            usable.append((label, target, wording, score))
    return [label for label, *_ in usable], LabelledScores(
        [describer.case(target, wording) for _, target, wording, _ in usable],
        np.array([target.lemma for _, target, *_ in usable]),
        np.array([score for *_, score in usable]),
        np.array([label.good for label, *_ in usable], bool),
        np.array([strength(label) for label, *_ in usable]),
    )


def strength(label: SubstituteLabel | RewriteLabel) -> float:
    """One editor's choice should reorder everyone's suggestions at most, and not hide any."""
    return DECISION_STRENGTH if label.private else 1.0


def _pools(targets: Sequence[Target], stages: Stages, step: Step) -> dict[Place, dict[str, float]]:
    distinct = list({_place(target): target for target in targets}.values())
    scores = {}
    for first in range(0, len(distinct), TARGETS_AT_ONCE):
        step(first / len(distinct))
        batch = distinct[first : first + TARGETS_AT_ONCE]
        pools = stages.generator.generate(batch)
        pools = stages.selector.select(batch, pools) if stages.selector else pools
        for target, pool in zip(batch, stages.ranker.rank(batch, pools), strict=True):
            scores[_place(target)] = {candidate.text: candidate.score for candidate in pool}
    return scores


def _place(target: Target) -> Place:
    return target.sentence.source, target.start, target.end


def _is_common(target: Target, stages: Stages, describer: PairDescriber) -> bool:
    """Whether it is a word or phrase that the shipped model knows, and no name or coinage."""
    rated = _place(target) in map(_place, stages.targets(target.sentence))
    return rated and (len(target.tokens) > 1 or target.lemma in describer.meanings.index)
