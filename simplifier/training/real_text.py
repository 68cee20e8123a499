"""Fit, on labelled flags in formal documents, which are worth raising and which swaps are good."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from simplifier.checks.words import recipe as default
from simplifier.checks.words.identify.worth import WORTH_FILE, worth_keys
from simplifier.checks.words.rank.confidence import CONFIDENCE_FILES, contenders
from simplifier.lexicon.plain_language import load_lexicon
from simplifier.models.estimator import export_estimator
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.models.parser.loading import load_parser
from simplifier.models.precedents import ABSORBING
from simplifier.models.rates import RATES_FILE, Rates
from simplifier.training.flags import LabelledFlag, labelled_flags

DATA = ("formal", "model-labelled judgments", "model-written lexicon")
RATE_FOLDS, SCORE_FOLDS = 10, 3


@dataclass(frozen=True)
class Labelled:
    """A flag or a candidate: its features, the keys that it is counted under, and its label."""

    document: str
    row: Sequence[float]
    keys: tuple[str, ...]
    good: bool

    def fold(self, folds: int) -> int:
        return crc32(self.document.encode()) % folds


Fit = Callable[[np.ndarray, list[bool]], list[Any]]


def train_real_text(data: Path, model: Path) -> dict[str, float]:
    files = ModelFiles(model)
    flags = labelled_flags(data, load_parser(files))
    worth, swaps = worth_cases(files, flags), swap_cases(files, flags)
    (model / RATES_FILE).parent.mkdir(exist_ok=True)
    count([*worth, *swaps]).save(model / RATES_FILE)
    for names, cases, fit in (
        ([WORTH_FILE], worth, fit_worth),
        (CONFIDENCE_FILES, swaps, fit_swaps),
    ):
        for name, estimator in zip(names, fitted(cases, fit), strict=True):
            (model / name).write_bytes(export_estimator(estimator, estimator.n_features_in_))
    scores = {"documents": len({flag.document for flag in flags})}
    for name, cases, fit in (("flags", worth, fit_worth), ("candidates", swaps, fit_swaps)):
        auc = roc_auc_score([case.good for case in cases], out_of_fold(cases, fit))
        scores |= {name: len(cases), f"{name}_auc_by_document": auc}
    record_part(model, "real-text", [RATES_FILE, WORTH_FILE, *CONFIDENCE_FILES], DATA, scores)
    return {**scores}


def worth_cases(files: ModelFiles, flags: Sequence[LabelledFlag]) -> list[Labelled]:
    lexicon = load_lexicon()
    features = default.load_worth_features(files, lexicon)
    hardness = default.load_hardness(files, lexicon).difficulties([flag.target for flag in flags])
    return [
        Labelled(
            flag.document, features.row(flag.target, value), worth_keys(flag.target), flag.worth
        )
        for flag, value in zip(flags, hardness, strict=True)
    ]


def swap_cases(files: ModelFiles, flags: Sequence[LabelledFlag]) -> list[Labelled]:
    """The contenders that were judged."""
    lexicon, targets = load_lexicon(), [flag.target for flag in flags]
    pools = default.load_generator(files, lexicon).generate(targets)
    pools = default.load_guards(files, lexicon).select(targets, pools)
    found = contenders(default.load_ranker(files, lexicon), targets, pools)
    cases = []
    for flag, pool, each in zip(flags, pools, found, strict=True):
        for at, row, keys in zip(each.places, each.rows, each.keys, strict=True) if each else ():
            text = pool[at].text + ABSORBING * pool[at].absorbs
            if text in flag.good or text in flag.refused:
                cases.append(Labelled(flag.document, row, keys, text in flag.good))
    return cases


def count(cases: Sequence[Labelled]) -> Rates:
    labels: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for case in cases:
        for key in case.keys:
            labels[key][case.document].append(case.good)
    return Rates(
        {
            key: (sum(sum(own) / len(own) for own in found.values()), len(found))
            for key, found in labels.items()
        }
    )


def fitted(cases: Sequence[Labelled], fit: Fit) -> list[Any]:
    """Each case is given rates that were counted without its document, as a user's will be."""
    rows, labels = [], []
    for fold in range(RATE_FOLDS):
        if own := [case for case in cases if case.fold(RATE_FOLDS) == fold]:
            rows.append(_rows(own, count([c for c in cases if c.fold(RATE_FOLDS) != fold])))
            labels += [case.good for case in own]
    return fit(np.vstack(rows), labels)


def out_of_fold(cases: Sequence[Labelled], fit: Fit) -> np.ndarray:
    chances = np.zeros(len(cases))
    for fold in range(SCORE_FOLDS):
        held = np.array([case.fold(SCORE_FOLDS) == fold for case in cases])
        others = list(compress(cases, ~held))
        rows = _rows(list(compress(cases, held)), count(others))
        chances[held] = np.mean([e.predict_proba(rows)[:, 1] for e in fitted(others, fit)], axis=0)
    return chances


def fit_worth(rows: np.ndarray, labels: list[bool]) -> list[Any]:
    return [_trees(100).fit(rows, labels)]


def fit_swaps(rows: np.ndarray, labels: list[bool]) -> list[Any]:
    line = make_pipeline(StandardScaler(), LogisticRegression(C=0.02, max_iter=300))
    return [line.fit(rows, labels), _trees(200).fit(rows, labels)]


def _trees(rounds: int) -> HistGradientBoostingClassifier:
    return HistGradientBoostingClassifier(
        max_iter=rounds,
        learning_rate=0.05,
        max_leaf_nodes=12,
        max_features=0.3,
        min_samples_leaf=40,
        early_stopping=False,
        random_state=0,
    )


def _rows(cases: Sequence[Labelled], rates: Rates) -> np.ndarray:
    known = rates.features([case.keys for case in cases])
    return np.hstack([[case.row for case in cases], known]).astype(np.float32)
