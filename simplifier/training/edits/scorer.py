"""Fit the scorer for the check of meaning, and set its threshold in folds by original."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from simplifier.checks.meaning.comparison import Doubt, load_meaning
from simplifier.checks.meaning.evidence import SCORER_FILE, Evidence, Scorer
from simplifier.models.manifest import record_part
from simplifier.text.meaning.alignment import changed_passages

FOLDER = Path(__file__).parent
HELD_OUT = FOLDER / "held_out.txt"
FOLDS = 5
PENALTY = 0.1
"""scikit-learn's ``C``."""
STATE_SCALE = 0.1
"""The states are many, so each is scaled down, which penalizes its weight more."""
FALSE_ALARMS = 0.065
"""The share of safe edits that may get a warning, in folds."""


@dataclass(frozen=True)
class Edit:
    """``warned`` says that a rule warns of it. ``doubts`` are the passages left to the scorer."""

    original: str
    slip: bool
    warned: bool
    doubts: list[Evidence]

    def score(self, scorer: Scorer) -> float:
        return np.inf if self.warned else max(map(scorer, self.doubts), default=-np.inf)


def train_meaning(data: Path, model: Path) -> dict[str, float]:
    files = sorted(set(FOLDER.glob("*.txt")) - {HELD_OUT})
    edits = [edit for file in files for edit in read_edits(file)]
    originals = [edit.original for edit in edits]
    scores = np.zeros(len(edits))
    for known, new in GroupKFold(FOLDS).split(originals, groups=originals):
        scorer = fit([edits[at] for at in known])
        scores[new] = [edits[at].score(scorer) for at in new]
    safe = scores[[not edit.slip for edit in edits]]
    threshold = np.quantile(safe, 1 - FALSE_ALARMS, method="higher")

    scorer = fit(edits)
    np.savez_compressed(model / SCORER_FILE, weights=scorer.weights, bias=scorer.bias - threshold)
    held_out = list(read_edits(HELD_OUT))
    warned = np.array([edit.score(scorer) for edit in held_out]) > threshold
    figures = measure("folds", edits, scores > threshold) | measure("held_out", held_out, warned)
    record_part(model, "meaning", [SCORER_FILE], ["model-written edits"], figures)
    return figures


def read_edits(file: Path) -> Iterator[Edit]:
    original = ""
    for line in file.read_text(encoding="utf-8").splitlines():
        mark, text = line.replace(r"\n", "\n").split(" ", 1)
        if mark == "=":
            original = text
            continue
        found = [load_meaning().weigh(*passage) for passage in changed_passages(original, text)]
        warned = any(each for each in found if not isinstance(each, Doubt))
        doubts = [each.evidence for each in found if isinstance(each, Doubt)]
        yield Edit(original, mark == "-", warned, doubts)


def fit(edits: Sequence[Edit]) -> Scorer:
    """Learn from the edits whose label is about one passage that no rule settles."""
    open_edits = [edit for edit in edits if len(edit.doubts) == 1 and not edit.warned]
    measures = np.array([edit.doubts[0].measures for edit in open_edits])
    states = np.array([edit.doubts[0].states for edit in open_edits])
    rows = np.hstack([measures, states])
    spread = np.concatenate([measures.std(axis=0).clip(min=0.3), states.std(axis=0) / STATE_SCALE])
    mean = rows.mean(axis=0)
    fitted = LogisticRegression(C=PENALTY, max_iter=500)
    fitted.fit((rows - mean) / spread, [edit.slip for edit in open_edits])
    weights = fitted.coef_[0] / spread
    return Scorer(weights, float(fitted.intercept_[0] - mean @ weights))


def measure(name: str, edits: Sequence[Edit], warned: np.ndarray) -> dict[str, float]:
    slips = np.array([edit.slip for edit in edits])
    return {
        f"{name}_edits": len(edits),
        f"{name}_caught": round(float(warned[slips].mean()), 3),
        f"{name}_false_alarms": round(float(warned[~slips].mean()), 3),
    }
