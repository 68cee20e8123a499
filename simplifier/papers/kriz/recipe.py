"""Kriz et al. (2018), "Simplification Using Paraphrases and Context-based Lexical Substitution"."""

import os

from simplifier.errors import ModelError
from simplifier.models.manifest import ModelFiles
from simplifier.models.rules import load_ppdb, load_rules
from simplifier.models.vectors import load_skipgram
from simplifier.papers.kriz.addcos import AddCos
from simplifier.papers.kriz.identifier import load_classifier
from simplifier.papers.kriz.pair_model import load_pair_model
from simplifier.papers.kriz.paraphrases import Paraphrases
from simplifier.papers.kriz.top import Top
from simplifier.papers.shared.sources import FirstOf, Source
from simplifier.stages import Ranker, Stages


def build(files: ModelFiles) -> Stages:
    """Section 5.3: SVM-Context, SimplePPDB, AddCos, and the top five."""
    return Stages(
        identifier=load_classifier(files),
        generator=generator(files),
        selector=None,
        ranker=_ranker(files),
        check=Top(),
    )


def generator(files: ModelFiles) -> Source:
    """An imported PPDB adds its features to the rules, and serves the words that have none."""
    ppdb = load_ppdb(files)
    rules = Paraphrases(load_rules(files), ppdb)
    return FirstOf([rules, Paraphrases(ppdb)]) if ppdb else rules


def _ranker(files: ModelFiles) -> Ranker:
    addcos = AddCos(load_skipgram(files))
    choice = os.environ.get("SIMPLIFIER_KRIZ_RANKER") or "addcos"
    if choice not in ("addcos", "logistic"):
        raise ModelError(
            f"SIMPLIFIER_KRIZ_RANKER is {choice!r}. It must be 'addcos' or 'logistic'."
        )
    return addcos if choice == "addcos" else load_pair_model(files, addcos)
