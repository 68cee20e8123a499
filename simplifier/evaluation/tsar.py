"""TSAR-2022's English task (Štajner et al. 2022), scored as its official script does."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from scipy.stats import binomtest

from simplifier.errors import DataError
from simplifier.evaluation.report import Figure, Table
from simplifier.evaluation.substitution_sets import read_lines
from simplifier.pipeline import Simplifier
from simplifier.resources.frequency import zipf
from simplifier.select.guards import MAX_ZIPF_LOSS

DEPTH = 3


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


def evaluate_tsar(data: Path, model: Path | None) -> list[Table]:
    gold = read_rows(data / "tsar2022" / "development.tsv")
    rows = {"default": score(gold, predict(Simplifier.load(model=model), gold))}
    if (unihd := data / "tsar2022" / "development_unihd_predictions.tsv").is_file():
        given = {(row.sentence, row.word): row.answers for row in read_rows(unihd)}
        rows["UniHD (GPT-3)"] = score(gold, [given.get((r.sentence, r.word), ()) for r in gold])
    note = (
        "The interval is Wilson's, at 95%. Rarer: the first suggestion is over "
        f"{MAX_ZIPF_LOSS} Zipf rarer than the target. No suggestion counts as a miss."
    )
    return [Table(f"TSAR-2022 English, development half ({len(gold)} rows)", rows, note)]


def read_rows(path: Path) -> list[Row]:
    rows = [line.strip().split("\t") for line in read_lines(path)]
    if not rows or min(map(len, rows)) < 2:
        raise DataError(f"Each line of {path} needs a sentence, a word and answers, tab-separated.")
    return [Row(sentence, word, tuple(answers)) for sentence, word, *answers in rows]


def predict(engine: Simplifier, rows: Sequence[Row]) -> list[list[str]]:
    findings = engine.inspect([row.request for row in rows])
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
        rarer += zipf(row.word) - zipf(words[0]) > MAX_ZIPF_LOSS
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
