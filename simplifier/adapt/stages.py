"""One stage of one pipeline with its labels: its correction, and what that achieves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from simplifier.adapt import comparison
from simplifier.adapt.corrections import Correction, Describer
from simplifier.adapt.fitting import IDENTIFYING, RANKING, REWRITING, LabelledScores, fit_correction
from simplifier.adapt.labels import ComplexityLabel, RewriteLabel, SubstituteLabel

IDENTIFIER, RANKER, REWRITES = "identifier", "ranker", "rewrites"
POLICIES = {IDENTIFIER: IDENTIFYING, RANKER: RANKING, REWRITES: REWRITING}
MEASURES = {
    IDENTIFIER: (comparison.F_SCORE, comparison.ACCURACY),
    RANKER: (comparison.ORDER,),
    REWRITES: (comparison.SHOWN,),
}
VERDICTS = {IDENTIFIER: ("not flagged", "flagged"), RANKER: ("doubted", "recommended")}
EXAMPLES = 12


@dataclass(frozen=True)
class LabelledStage:
    """``scores`` has a row for each of the ``labels``."""

    pipeline: str
    role: str
    describer: Describer
    labels: Sequence[ComplexityLabel | SubstituteLabel | RewriteLabel]
    scores: LabelledScores

    @property
    def name(self) -> str:
        return f"{self.pipeline}.{self.role}"

    def fit(self) -> Correction:
        correction = self._fit(self.scores)
        approved = {
            case[0]
            for label, case in zip(self.labels, self.scores.cases, strict=True)
            if isinstance(label, SubstituteLabel) and label.approved
            if correction.own(case)[0] > 0.5
        }
        return replace(correction, approved=sorted(approved))

    def held_out_scores(self, old: Correction | None) -> list[dict[str, Any]]:
        scores, random = self.scores, np.array([label.random for label in self.labels])
        active = _corrected(scores, old and old.without_own_labels())
        new = scores.scores.copy()
        for held in scores.held_out("report") if random.any() else ():
            new[held] = _corrected(scores.only(held), self._fit(scores.only(~held)))
        return [
            {"pipeline": self.pipeline}
            | comparison.compare(measure, scores.only(random), active[random], new[random])
            for measure in MEASURES[self.role]
        ]

    def examples(self, old: Correction | None, new: Correction) -> list[dict[str, str]]:
        """The labelled words whose verdict changes most. Every admin sees them: none is private."""
        if self.role not in VERDICTS:
            return []
        before, after = _corrected(self.scores, old), _corrected(self.scores, new)
        examples: dict[str, dict[str, str]] = {}
        for at in np.argsort(-abs(after - before), kind="stable"):
            was, now = (VERDICTS[self.role][int(each[at] >= 0.5)] for each in (before, after))
            word, label = " → ".join(self.scores.cases[at][0].split("\t")[::2]), self.labels[at]
            if was != now and not (isinstance(label, SubstituteLabel) and label.private):
                examples.setdefault(word, {"word": word, "before": was, "after": now})
        return list(examples.values())[:EXAMPLES]

    def _fit(self, scores: LabelledScores) -> Correction:
        return fit_correction(scores, self.describer, POLICIES[self.role])


def _corrected(scores: LabelledScores, correction: Correction | None) -> np.ndarray:
    return correction.apply(scores.cases, scores.scores) if correction else scores.scores
