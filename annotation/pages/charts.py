"""The geometry of the dashboard's charts.

Across the page it is in percent and down the page in pixels, so that text never scales.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from annotation.models import Study
from annotation.quality.report import Report

TOP, BASELINE = 22, 160
FILL = 0.72
"""The share of a category's width that its bars take."""
WIDEST = 14
MOST_LABELS = 20


@dataclass(frozen=True)
class Bar:
    """``series`` is a CSS class."""

    x: float
    width: float
    y: float
    height: float
    text: str
    series: str

    @property
    def middle(self) -> float:
        return round(self.x + self.width / 2, 2)


@dataclass(frozen=True)
class Chart:
    """``summary`` says in words what the bars show."""

    summary: str
    axis: str
    bars: list[Bar]
    ticks: list[tuple[float, str]]
    baseline: int = BASELINE


Value = tuple[float, str, str]
"""A bar's size, text and series."""


def progress_chart(report: Report) -> Chart:
    counts = report.progress.items_by_answers
    groups = {
        str(answers): [(items, f"{items:,}", "strong" if answers == len(counts) - 1 else "soft")]
        for answers, items in enumerate(counts)
    }
    return _columns("Items by their number of answers", "Answers so far", groups)


def votes_chart(report: Report, study: Study) -> Chart:
    by_threshold = study.aggregation == Study.Aggregation.THRESHOLD
    groups = {}
    for row in report.vote_counts:
        series = "soft" if by_threshold and row.votes < study.threshold else "strong"
        groups[str(row.votes)] = [(row.share, f"{row.share:.0%}", series)]
    return _columns(
        "Share of words by their number of votes", "Annotators who marked the word", groups
    )


def ranks_chart(report: Report) -> Chart:
    groups = {
        str(row.rank or "Any"): [
            (share, f"{100 * share:.0f}", series)
            for share, series in ((row.fits, "soft"), (row.simpler, "plain"), (row.both, "strong"))
        ]
        for row in report.ranks
    }
    title = "Percentage of substitutes that fit, are simpler, and both, by rank"
    return _columns(title, "The model’s rank", groups)


def _columns(title: str, axis: str, groups: Mapping[str, Sequence[Value]]) -> Chart:
    tallest = max((size for values in groups.values() for size, _, _ in values), default=0) or 1
    stride = 1 + (len(groups) - 1) // MOST_LABELS
    bars, ticks = [], []
    for place, (name, values) in enumerate(groups.items()):
        middle = 100 * (place + 0.5) / len(groups)
        width = round(min(WIDEST, 100 * FILL / len(groups) / len(values)), 2)
        if place % stride == 0:
            ticks.append((round(middle, 2), name))
        for index, (size, text, series) in enumerate(values):
            x = round(middle + (index - len(values) / 2) * width, 2)
            height = round(size / tallest * (BASELINE - TOP))
            label = text if stride == 1 else ""
            bars.append(Bar(x, width, BASELINE - height, height, label, series))
    said = (
        f"{name}: {', '.join(text for _, text, _ in values)}" for name, values in groups.items()
    )
    return Chart(f"{title}. {'; '.join(said)}.", axis, bars, ticks)
