"""The CWI 2018 shared task: which words and phrases did any of twenty readers mark as hard?"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

from simplifier.evaluation.cwi2018_files import GENRES, Marked, read_cwi2018
from simplifier.evaluation.report import Table
from simplifier.identify.baselines import LongWords
from simplifier.identify.difficulty import NOTICED
from simplifier.pipeline import Simplifier

PUBLISHED = {
    "CAMB (Gooding and Kochmar 2018)": (0.874, 0.840, 0.812),
    "Fine-tuned BERT (Qiang et al. 2021)": (0.878, 0.880, 0.853),
}


def evaluate_cwi2018(data: Path, model: Path | None) -> list[Table]:
    marked = read_cwi2018(data, "Test")
    engine = Simplifier.load(model=model)
    targets = engine.parser.targets([each.span for each in marked])
    systems = {"Simplifier": engine.stages.identifier, "Seven letters or more": LongWords()}
    table = Table(
        "CWI 2018 English test sets: macro-F1",
        {},
        f"{len(marked):,} targets, flagged from difficulty {NOTICED}. "
        "The last two rows are published scores.",
    )
    for name, identifier in systems.items():
        flags = np.array(identifier.difficulties(targets)) >= NOTICED
        table.rows[name] = {**macro_f1(marked, flags)}
    for name, scores in PUBLISHED.items():
        table.rows[name] = dict(zip(GENRES, scores, strict=True))
    return [table]


def macro_f1(marked: Sequence[Marked], flags: np.ndarray) -> dict[str, float]:
    """For each genre, the mean of the two classes' F-scores."""
    gold = np.array([each.complex for each in marked])
    genres = np.array([each.genre for each in marked])
    return {
        genre: float(f1_score(gold[genres == genre], flags[genres == genre], average="macro"))
        for genre in GENRES
    }
