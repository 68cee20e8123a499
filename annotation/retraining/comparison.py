"""Reads the report that retraining stores with a version."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q

from annotation.models import Change
from annotation.retraining.changes import GAINED, LOST, SUGGESTION
from editor.access import documents_of
from simplifier.site.models import ModelVersion, User

EXAMPLES = 8
MANY_FLAGS, LARGE_SHARE = 5, 0.2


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
    changes: dict[str, int]

    @property
    def warnings(self) -> list[str]:
        """Reasons to think that it is worse. A large change is one, unless a score supports it."""
        own = [score for score in self.scores if score.pipeline == "default"]
        found = [f"It is worse on this measure: {s.name}." for s in own if s.verdict == "Worse"]
        if self.changes and not any(score.verdict == "Better" for score in own):
            before = self.changes["before"]
            found += [
                f"It {does} {self.changes[what]:,} flags, where your text had {before:,}. "
                "No score shows that this is better."
                for what, does in ((LOST, "drops"), (GAINED, "adds"))
                if self.changes[what] >= max(MANY_FLAGS, LARGE_SHARE * before)
            ]
        return found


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
    return Comparison(
        scores, report.get("examples", []), report.get("notes", []), report.get("changes", {})
    )


def examples_for(admin: User, version: ModelVersion) -> list[Change]:
    """A few of each sort of change, from studies and from documents that this admin can open."""
    readable = Q(document=None) | Q(document__in=documents_of(admin).values("pk"))
    distinct = {(each.what, each.text.lower()): each for each in version.changes.filter(readable)}
    return [
        each
        for what in (LOST, GAINED, SUGGESTION)
        for each in [each for each in distinct.values() if each.what == what][:EXAMPLES]
    ]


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
    if found.changes:
        lines.append(
            "In {words:,} words of your text, with {before:,} flags: {gained:,} gained, {lost:,} "
            "lost, and {suggestion:,} first suggestions changed.".format_map(found.changes)
        )
    return lines + found.notes + [f"Warning: {warning}" for warning in found.warnings]
