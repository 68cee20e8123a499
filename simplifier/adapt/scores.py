"""From labels on spans of text to what a frozen stage makes of them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

import numpy as np

from simplifier.adapt.fitting import Lessons
from simplifier.adapt.identifier import WordDescriber
from simplifier.adapt.labels import ComplexityLabel, SubstituteLabel
from simplifier.adapt.ranker import PairDescriber
from simplifier.errors import InputError
from simplifier.models.parser.stanza import Parser, find_target
from simplifier.stages import Stages
from simplifier.text.tokens import Target, normal_form

TEXTS_AT_ONCE = 100
TARGETS_AT_ONCE = 200

Label = TypeVar("Label", ComplexityLabel, SubstituteLabel)
Step = Callable[[float], None]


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


def word_lessons(
    located: Sequence[tuple[ComplexityLabel, Target]], stages: Stages, describer: WordDescriber
) -> Lessons:
    targets = [target for _, target in located]
    cases = [describer.case(target) for target in targets]
    return Lessons(
        cases,
        np.array([case[-1] for case in cases]),
        np.array(stages.identifier.difficulties(targets)),
        np.array([label.complex for label, _ in located], bool),
    )


def pair_lessons(
    located: Sequence[tuple[SubstituteLabel, Target]],
    stages: Stages,
    describer: PairDescriber,
    step: Step,
) -> Lessons:
    """A substitute has the score that it gets in its target's whole pool, or 0 if not in it."""
    spans = {(t.sentence.source, t.start, t.end): t for _, t in located}
    waiting = iter(spans)
    scores: dict[tuple[str, int, int], dict[str, float]] = {}
    while batch := list(islice(waiting, TARGETS_AT_ONCE)):
        step(len(scores) / len(spans))
        targets = [spans[span] for span in batch]
        pools = stages.generator.generate(targets)
        pools = stages.selector.select(targets, pools) if stages.selector else pools
        for span, pool in zip(batch, stages.ranker.rank(targets, pools), strict=True):
            scores[span] = {candidate.text: candidate.score for candidate in pool}
    pairs = [(t, " ".join(normal_form(label.substitute).lower().split())) for label, t in located]
    return Lessons(
        [describer.case(target, text) for target, text in pairs],
        np.array([target.lemma for target, _ in pairs]),
        np.array([scores[t.sentence.source, t.start, t.end].get(s, 0.0) for t, s in pairs]),
        np.array([label.good for label, _ in located], bool),
    )
