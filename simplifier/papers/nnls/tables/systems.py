"""Paetzold and Specia's Tables 1 to 4.

BenchLS contains LexMTurk, which trains the neural ranker. Rows marked "folds" avoid that overlap:
each target is handled by stages that were trained without its lemma.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from simplifier.checks.words import recipe as default
from simplifier.datasets.report import Table
from simplifier.datasets.substitution_sets import read_benchls, read_nnseval
from simplifier.datasets.word_lists import read_cefr, read_complexity_lexicon
from simplifier.errors import DataError
from simplifier.models.manifest import ModelFiles
from simplifier.models.ngrams import load_ngrams
from simplifier.models.parser.stanza import load_parser
from simplifier.models.wordnet import load_wordnet
from simplifier.papers.kriz import recipe as kriz
from simplifier.papers.nnls import recipe as nnls
from simplifier.papers.nnls.tables.plumberr import HardWords
from simplifier.papers.nnls.tables.ranking import ranking_tables, trial_ranker
from simplifier.papers.nnls.tables.scores import (
    Results,
    error_table,
    generation_table,
    pipeline_table,
)
from simplifier.papers.nnls.training.boundary_ranker import fit_selector
from simplifier.papers.nnls.training.neural_ranker import ranker_without
from simplifier.papers.shared.identifiers import AllComplex
from simplifier.papers.shared.rankers import ByFrequency
from simplifier.papers.shared.synonyms import Synonyms
from simplifier.papers.shared.traces import trace, trace_in_folds
from simplifier.stages import Stages
from simplifier.text.tokens import Target
from simplifier.training.ranker import held_out_stages

FOLDS = 3


def evaluate_nnls(data: Path, model: Path | None) -> list[Table]:
    files, hard_words = ModelFiles(model), HardWords(read_complexity_lexicon(data), read_cefr(data))
    parser, shipped = load_parser(files), default.build(files)
    sets = {"BenchLS": read_benchls(data), "NNSeval": read_nnseval(data)}
    targets = parser.targets([each.request for instances in sets.values() for each in instances])
    split = len(sets["BenchLS"])
    systems = {
        "Devlin": Stages(AllComplex(), Synonyms(load_wordnet(files)), None, ByFrequency()),
        "NNLS": nnls.build(files),
        "kriz": kriz.build(files),
    }
    traces = {name: trace(stages, targets) for name, stages in systems.items()}
    traces["folds"] = trace_in_folds(
        partial(_without, data, files, targets[:split]), targets, FOLDS
    )
    notices = []
    try:
        traces["default"] = trace_in_folds(partial(held_out_stages, data, files), targets, FOLDS)
    except DataError as error:  # Not all of the default ranker's training data can be downloaded.
        notices.append(Table("The default pipeline could not be trained in folds", {}, str(error)))
    results = [
        Results(
            name,
            targets[part],
            [i.gold for i in sets[name]],
            {k: v[part] for k, v in traces.items()},
        )
        for name, part in zip(sets, (slice(split), slice(split, None)), strict=True)
    ]
    rankers = {
        "Devlin": ByFrequency(),
        "NNLS/SR": systems["NNLS"].ranker,
        "NNLS/SR, trial set": trial_ranker(data, parser, load_ngrams(files)),
        "default": shipped.ranker,
    }
    return [
        *map(generation_table, results),
        *ranking_tables(data, parser, rankers),
        error_table(results[0], systems["kriz"].identifier, shipped.identifier, hard_words),
        *map(pipeline_table, results),
        *notices,
    ]


def _without(data: Path, files: ModelFiles, benchls: Sequence[Target], lemmas: set[str]) -> Stages:
    """``nnls``, with its selector and ranker trained again without some target words."""
    stages, others = nnls.build(files), [each for each in benchls if each.lemma not in lemmas]
    selector = fit_selector(nnls.fit_features(files), others, stages.generator.generate(others))
    return replace(stages, selector=selector, ranker=ranker_without(data, files, lemmas))
