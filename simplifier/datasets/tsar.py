"""TSAR-2022's English task (Štajner et al. 2022), scored as its official script does."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from scipy.stats import binomtest

from simplifier.datasets.report import Figure
from simplifier.datasets.substitution_sets import read_lines
from simplifier.errors import DataError
from simplifier.findings import Finding
from simplifier.models.frequency import zipf

DEPTH = 3
RARER = 0.3
"""In Zipf: how much rarer than its target a first suggestion must be to count as rarer."""


@dataclass(frozen=True)
class Row:
    """``answers`` are the annotators' in a gold file, and a system's, best first, in others."""

    sentence: str
    word: str
    answers: tuple[str, ...]

    @property
    def request(self) -> tuple[str, int, int]:
        found = re.search(rf"(?<!\w){re.escape(self.word)}(?!\w)", self.sentence, re.IGNORECASE)
        if not found:
            raise DataError(f"{self.word!r} is not a word of its sentence: {self.sentence}")
        return self.sentence, *found.span()


def read_rows(path: Path) -> list[Row]:
    rows = [line.strip().split("\t") for line in read_lines(path)]
    if not rows or min(map(len, rows)) < 2:
        raise DataError(f"Each line of {path} needs a sentence, a word and answers, tab-separated.")
    return [Row(sentence, word, tuple(answers)) for sentence, word, *answers in rows]


def answers(findings: Iterable[Finding]) -> list[list[str]]:
    return [[suggestion.text.lower() for suggestion in found.suggestions] for found in findings]


def score(gold: Sequence[Row], predictions: Iterable[Sequence[str]]) -> dict[str, Figure]:
    first = top = potential = rarer = unanswered = 0
    precision = 0.0
    for row, predicted in zip(gold, predictions, strict=True):
        votes = Counter(answer for answer in row.answers if answer != row.word)
        words = [word for word in dict.fromkeys(predicted) if word != row.word][:DEPTH]
        if not words:
            unanswered += 1
            continue
        hits = [place for place, word in enumerate(words, 1) if word in votes]
        first += words[0] in votes
        top += votes[words[0]] == max(votes.values(), default=None)
        potential += bool(hits)
        precision += sum(found / place for found, place in enumerate(hits, 1)) / DEPTH
        rarer += zipf(row.word) - zipf(words[0]) > RARER
    total = len(gold)
    interval = binomtest(first, total).proportion_ci(method="wilson")
    return {
        "ACC@1": first / total,
        "ACC@1 low": float(interval.low),
        "ACC@1 high": float(interval.high),
        "Top1": top / total,
        "MAP@3": precision / total,
        "Potential@3": potential / total,
        "Rarer": rarer / total,
        "Unanswered": unanswered / total,
    }
