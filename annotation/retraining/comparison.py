"""Reads the report that retraining stores with a version."""

from dataclasses import dataclass
from typing import Any

from simplifier.site.models import ModelVersion


@dataclass(frozen=True)
class Interval:
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


@dataclass(frozen=True)
class Score:
    """One measure on held-out labels, from 0 to 1. ``gain`` compares the two label by label."""

    name: str
    pipeline: str
    count: int
    active: Interval | None
    new: Interval | None
    gain: Interval | None

    @property
    def verdict(self) -> str:
        if self.gain is None:
            return "Not measured"
        if self.gain.low > 0:
            return "Better"
        return "Worse" if self.gain.high < 0 else "No clear change"


@dataclass(frozen=True)
class Comparison:
    scores: list[Score]
    examples: list[dict[str, str]]
    notes: list[str]


def comparison(version: ModelVersion) -> Comparison:
    """It is empty for the shipped model, and for a version that was made by an import."""
    report = version.scores
    scores = [
        Score(
            row["name"],
            row["pipeline"],
            row["count"],
            *(_interval(row[side]) for side in ("active", "new", "gain")),
        )
        for row in report.get("scores", ())
    ]
    return Comparison(scores, report.get("examples", []), report.get("notes", []))


def _interval(fields: dict[str, Any] | None) -> Interval | None:
    return Interval(fields["value"], fields["low"], fields["high"]) if fields else None


def describe(version: ModelVersion) -> list[str]:
    """The comparison as lines for a terminal."""
    found = comparison(version)
    lines = [
        f"{score.name}, {score.pipeline} pipeline, {score.count:,} held out: "
        f"{score.active or 'undefined'} -> {score.new or 'undefined'}. {score.verdict}."
        for score in found.scores
    ]
    return lines + found.notes
