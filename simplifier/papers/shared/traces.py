"""What each stage of a pipeline made of each target."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from simplifier.stages import Pools, Stages
from simplifier.text.tokens import Target

BATCH = 64


@dataclass(frozen=True)
class Trace:
    """``ranked`` holds the selected candidates, and ``shown`` those that passed the check."""

    generated: list[str]
    ranked: list[str]
    shown: list[str]


def trace(stages: Stages, targets: Sequence[Target]) -> list[Trace]:
    traces: list[Trace] = []
    for start in range(0, len(targets), BATCH):
        batch = targets[start : start + BATCH]
        generated = stages.generator.generate(batch)
        selected = stages.selector.select(batch, generated) if stages.selector else generated
        ranked = stages.ranker.rank(batch, selected)
        shown = stages.check.select(batch, ranked) if stages.check else ranked
        traces += map(Trace, texts(generated), texts(ranked), texts(shown))
    return traces


def trace_in_folds(
    without: Callable[[set[str]], Stages], targets: Sequence[Target], folds: int
) -> list[Trace]:
    """Trace each target with stages that were trained ``without`` its lemma."""
    lemmas = sorted({target.lemma for target in targets})
    traces: dict[int, Trace] = {}
    for fold in range(folds):
        held_out = set(lemmas[fold::folds])
        places = [at for at, target in enumerate(targets) if target.lemma in held_out]
        found = trace(without(held_out), [targets[at] for at in places])
        traces.update(zip(places, found, strict=True))
    return [traces[at] for at in range(len(targets))]


def texts(pools: Pools) -> list[list[str]]:
    return [[candidate.text for candidate in pool] for pool in pools]
