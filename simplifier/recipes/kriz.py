"""Kriz et al. (2018), "Simplification Using Paraphrases and Context-based Lexical Substitution"."""

import os

from simplifier.errors import ModelError
from simplifier.generate.paraphrases import Paraphrases
from simplifier.generate.sources import FirstOf, Source
from simplifier.identify.kriz import load_classifier
from simplifier.rank.addcos import AddCos
from simplifier.rank.pair_model import load_pair_model
from simplifier.resources.manifest import ModelFiles
from simplifier.resources.rules import load_ppdb, load_rules
from simplifier.resources.vectors import load_skipgram
from simplifier.select.top import Top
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
