"""Wrap a pipeline's stages in the corrections of a retrained model."""

from dataclasses import replace

from simplifier.adapt.corrections import CORRECTIONS_FILE, load_correction
from simplifier.adapt.identifier import CorrectedIdentifier, WordDescriber
from simplifier.adapt.ranker import CorrectedRanker, PairDescriber
from simplifier.adapt.rewrites import STAGE, CorrectedScores, RewriteDescriber
from simplifier.checks.passages import Check
from simplifier.checks.sentences.check import SentenceCheck
from simplifier.models.difficulty import load_word_difficulty
from simplifier.models.manifest import ModelFiles
from simplifier.models.meanings import load_meanings
from simplifier.stages import Stages


def with_corrections(stages: Stages, pipeline: str, files: ModelFiles) -> Stages:
    if not files.has(CORRECTIONS_FILE):
        return stages
    words, pairs = load_describers(files)
    if correction := load_correction(files, f"{pipeline}.identifier", words):
        identifier = CorrectedIdentifier(stages.identifier, stages.targets, words, correction)
        stages = replace(stages, identifier=identifier, targets=identifier.targets)
    if correction := load_correction(files, f"{pipeline}.ranker", pairs):
        ranker = CorrectedRanker(stages.ranker, stages.selector, pairs, correction)
        stages = replace(stages, ranker=ranker)
    return stages


def corrected_check(check: Check, files: ModelFiles) -> Check:
    """Only the sentence check has a correction. It is the same under every pipeline."""
    if isinstance(check, SentenceCheck) and (
        correction := load_correction(files, STAGE, RewriteDescriber())
    ):
        return replace(check, scorer=replace(check.scorer, correction=CorrectedScores(correction)))
    return check


def load_describers(files: ModelFiles) -> tuple[WordDescriber, PairDescriber]:
    words, meanings = load_word_difficulty(files), load_meanings(files)
    return WordDescriber(words, meanings), PairDescriber(words, meanings)
