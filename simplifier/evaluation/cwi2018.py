"""The CWI 2018 shared task: which words and phrases did any of twenty readers mark as hard?"""

from pathlib import Path

import numpy as np

from simplifier.audiences import THRESHOLDS
from simplifier.checks.words.identify.difficulty import NOTICED
from simplifier.checks.words.recipe import load_hardness
from simplifier.datasets.cwi2018 import GENRES, macro_f1, read_cwi2018
from simplifier.datasets.report import Table
from simplifier.lexicon.plain_language import load_lexicon
from simplifier.models.manifest import ModelFiles
from simplifier.papers.shared.identifiers import LongWords
from simplifier.pipeline import Simplifier

PUBLISHED = {
    "CAMB (Gooding and Kochmar 2018)": (0.874, 0.840, 0.812),
    "Fine-tuned BERT (Qiang et al. 2021)": (0.878, 0.880, 0.853),
}


def evaluate_cwi2018(data: Path, model: Path | None) -> list[Table]:
    marked = read_cwi2018(data, "Test")
    engine = Simplifier.load(model=model)
    targets = engine.parser.targets([each.span for each in marked])
    rated = np.array(engine.words.stages.identifier.difficulties(targets))
    general = THRESHOLDS["general"]
    hardness = load_hardness(ModelFiles(model), load_lexicon()).difficulties(targets)
    systems = {
        "Simplifier's model of readers' marks": np.array(hardness) >= NOTICED,
        f"Simplifier, from difficulty {NOTICED}": rated >= NOTICED,
        f"Simplifier, for a general reader ({general})": rated >= general,
        "Seven letters or more": np.array(LongWords().difficulties(targets)) >= NOTICED,
    }
    table = Table(
        "CWI 2018 English test sets: macro-F1",
        {name: {**macro_f1(marked, flags)} for name, flags in systems.items()},
        f"{len(marked):,} targets. One counts as hard if any of twenty readers marked it, which is "
        "far more than an editor wants flagged. The last two rows are published scores.",
    )
    for name, scores in PUBLISHED.items():
        table.rows[name] = dict(zip(GENRES, scores, strict=True))
    return [table]
