"""Paetzold and Specia (2017), "Lexical Simplification with Neural Ranking"."""

import numpy as np

from simplifier.generate.neighbours import Neighbours
from simplifier.generate.parallel import ParallelPairs
from simplifier.generate.sources import AllOf
from simplifier.identify.baselines import AllComplex
from simplifier.rank.neural import load_neural_ranker
from simplifier.resources.manifest import ModelFiles
from simplifier.resources.ngrams import load_ngrams
from simplifier.resources.parallel_pairs import load_replacements
from simplifier.resources.tagged_vectors import load_tagged_vectors
from simplifier.select.boundary import BOUNDARY_FILE, BoundarySelector, FitFeatures
from simplifier.select.confidence import ConfidenceCheck
from simplifier.stages import Identifier, Stages


def build(files: ModelFiles, identifier: Identifier | None = None) -> Stages:
    """The paper has no identifier of its own, so by default every content word is a target."""
    return Stages(
        identifier=identifier or AllComplex(),
        generator=generator(files),
        selector=BoundarySelector(fit_features(files), np.load(files.path(BOUNDARY_FILE))),
        ranker=load_neural_ranker(files),
        check=ConfidenceCheck(load_ngrams(files)),
    )


def generator(files: ModelFiles) -> AllOf:
    return AllOf([ParallelPairs(load_replacements(files)), Neighbours(load_tagged_vectors(files))])


def fit_features(files: ModelFiles) -> FitFeatures:
    return FitFeatures(load_ngrams(files), load_tagged_vectors(files))
