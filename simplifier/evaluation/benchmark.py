"""The engine's speed, beside a masked-pass baseline and beside its own encoder.

Each analysis is timed in a new process, so that no cache has seen the text's words.
"""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from time import perf_counter
from typing import Any, TypeVar

from simplifier.checks import KINDS
from simplifier.errors import InputError
from simplifier.evaluation.benchmark_baseline import time_masked_passes
from simplifier.formats.blocks import Block
from simplifier.formats.line_stream import Progress
from simplifier.models.encoder.runtime import load_encoder
from simplifier.pipeline import Simplifier
from simplifier.review.options import Options
from simplifier.text.readability import WORD
from simplifier.text.tokens import Target

FLAGGED_SHARE = 0.1
TIMES = 10
WARM_UP = "They will commence the walk."
"""Makes the libraries load what they load on first use."""

Result = TypeVar("Result")


def measure_engine(texts: Sequence[str], progress: Progress) -> dict[str, float]:
    words = sum(len(WORD.findall(text)) for text in texts)
    progress(0.0, "Timing the encoder alone and the masked baseline")
    threshold, targets, encoder, baseline, timed = _afresh(_time_others, texts, words)
    progress(0.2, "Timing the whole analysis")
    whole = _afresh(_time_analysis, texts, Options(threshold))
    every_kind = _afresh(_time_analysis, texts, Options(threshold, tuple(KINDS)))
    progress(0.3, "Timing ten times the text")
    longer = _afresh(_time_analysis, [*texts] * TIMES, Options(threshold))
    return {
        "cores": os.cpu_count() or 1,
        "words": words,
        "targets": targets,
        "words_per_second": words / whole,
        "all_checks_words_per_second": words / every_kind,
        "baseline_words_per_second": words / baseline,
        "baseline_targets_timed": timed,
        "speedup_over_masked_baseline": baseline / whole,
        "encoder_words_per_second": words / encoder,
        "share_of_encoder_speed": encoder / whole,
        "time_for_ten_times_the_text": longer / whole,
    }


def hardest(difficulties: Sequence[float], words: int) -> float:
    """The threshold that flags ``FLAGGED_SHARE`` of the words, and any that tie with the last."""
    if not difficulties:
        raise InputError("There are no words to time. Give a longer text.")
    return sorted(difficulties, reverse=True)[: max(1, round(FLAGGED_SHARE * words))][-1]


def _afresh(function: Callable[..., Result], *arguments: Any) -> Result:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(function, *arguments).result()


def _warm_engine() -> Simplifier:
    engine = Simplifier.load()
    engine.review_text(WARM_UP, Options(0, tuple(KINDS)))
    return engine


def _time_analysis(texts: Sequence[str], options: Options) -> float:
    engine = _warm_engine()
    blocks = [Block(str(at), text) for at, text in enumerate(texts)]
    start = perf_counter()
    list(engine.review(blocks, options))
    return perf_counter() - start


def _time_others(texts: Sequence[str], words: int) -> tuple[float, int, float, float, int]:
    """Return the threshold, its targets, both rivals' seconds, and the baseline's sample size."""
    engine = _warm_engine()
    sentences = [sentence for parsed in engine.parser.parse(texts) for sentence in parsed]
    rated = [target for sentence in sentences for target in engine.words.stages.targets(sentence)]
    difficulties = [round(each, 3) for each in engine.words.stages.identifier.difficulties(rated)]
    threshold = hardest(difficulties, words)
    targets = [t for t, each in zip(rated, difficulties, strict=True) if each >= threshold]

    start = perf_counter()
    for _ in load_encoder().predict([Target(sentence, 0, 1) for sentence in sentences]):
        pass
    encoder = perf_counter() - start
    return threshold, len(targets), encoder, *time_masked_passes(targets)
