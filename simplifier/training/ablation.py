"""What each part of the default ranker adds, measured by training without it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from simplifier.checks.words import recipe as default
from simplifier.checks.words.rank.learned import SOURCES, LearnedRanker, Scorer
from simplifier.datasets import tsar
from simplifier.datasets.report import Figure, Table
from simplifier.datasets.substitution_sets import read_benchls
from simplifier.lexicon.plain_language import Lexicon, load_lexicon
from simplifier.models.estimator import Estimator
from simplifier.models.manifest import ModelFiles
from simplifier.pipeline import Simplifier
from simplifier.stages import Votes
from simplifier.training.ranker import Case, fit, load_cases, out_of_fold

FEATURE_GROUPS = {
    "the precedents' votes": Votes._fields,
    "the probe's scores": ("blank",),
    "the encoder's word scores": ("blank", "seen", "sense_gap"),
    "AddCos and the neural ranker": ("addcos", "neural"),
}
NOTE = (
    "Share of targets whose first-ranked candidate is good, with no confidence floor and the "
    "perceptron alone. BenchLS and the model-labelled judgments are scored in three folds by word. "
    "The neural ranker's score is not held out: it learned from LexMTurk, about half of BenchLS."
)


def evaluate_ablation(data: Path, model: Path | None) -> list[Table]:
    files, lexicon, total = ModelFiles(model), load_lexicon(), len(read_benchls(data))
    cases = load_cases(data, files.folder, lexicon)
    names = list(default.load_features(files, lexicon).columns(cases[0].target, cases[0].pool))
    rows = {"Everything": _accuracy(cases, total) | _tsar(data, files, lexicon, cases)}
    for group, parts in FEATURE_GROUPS.items():
        kept = [not any(part in name for part in parts) for name in names]
        narrowed = [replace(case, matrix=case.matrix[:, kept]) for case in cases]
        rows[f"Without {group}"] = _accuracy(narrowed, total)
    rows["Without SWORDS"] = _accuracy(cases, total, ("benchls", "by_text"))
    empty = Lexicon()
    cases = load_cases(data, files.folder, empty)
    # The judges saw the lexicon's candidates, so their labels are unfair to a pool without them.
    rows["Without the lexicon"] = (
        _accuracy(cases, total) | {"Judgments": None} | _tsar(data, files, empty, cases)
    )
    return [Table("Ablation of the default ranker", rows, NOTE)]


def _accuracy(
    cases: Sequence[Case], benchls_size: int, sources: Collection[str] = SOURCES
) -> dict[str, Figure]:
    scores = out_of_fold(cases, sources, with_trees=False)
    good = np.array([c.grades[s.argmax()] > 0 for c, s in zip(cases, scores, strict=True)])
    source = np.array([case.source for case in cases])
    return {
        "BenchLS": float(good[source == "benchls"].sum() / benchls_size),
        "Judgments": float(good[source == "by_text"].mean()),
    }


def _tsar(data: Path, files: ModelFiles, lexicon: Lexicon, cases: list[Case]) -> dict[str, Figure]:
    scorer = Scorer([*map(Estimator, fit(cases, with_trees=False))])
    ranker = LearnedRanker(default.load_features(files, lexicon), scorer)
    stages = replace(default.assemble(files, lexicon, ranker), ranker=ranker, check=None)
    engine = Simplifier.load(model=files.folder)
    engine = replace(engine, words=replace(engine.words, stages=stages))
    gold = tsar.read_rows(data / "tsar2022" / "development.tsv")
    found = engine.inspect([row.request for row in gold])
    return {"TSAR": tsar.score(gold, tsar.answers(found))["ACC@1"]}
