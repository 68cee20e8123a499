"""Paetzold and Specia (2017), "Lexical Simplification with Neural Ranking"."""

import numpy as np

from simplifier.models.manifest import ModelFiles
from simplifier.models.ngrams import load_ngrams
from simplifier.models.parallel_pairs import load_replacements
from simplifier.papers.nnls.boundary import BOUNDARY_FILE, BoundarySelector, FitFeatures
from simplifier.papers.nnls.confidence import ConfidenceCheck
from simplifier.papers.nnls.neighbours import Neighbours
from simplifier.papers.nnls.neural import load_neural_ranker
from simplifier.papers.nnls.parallel import ParallelPairs
from simplifier.papers.nnls.tagged_vectors import load_tagged_vectors
from simplifier.papers.shared.identifiers import AllComplex
from simplifier.papers.shared.sources import AllOf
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
