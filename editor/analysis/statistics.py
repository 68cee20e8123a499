"""Reading statistics, from tallies that add up over blocks."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from editor.models import Block
from simplifier.audiences import THRESHOLDS
from simplifier.text.edits import Span
from simplifier.text.readability import LONG_SENTENCE, WORD, Counts, count

Tally = Mapping[str, int]
"""Counts by name. Under a number stands the count of words of that difficulty in percent."""

LEVELS = {"B1": "a2", "B2": "b1", "C1–C2": "b2"}
"""Each level starts where words become hard for the readers of the level below."""


def long_sentences(block: Block) -> list[list[int]]:
    return [s for s in block.sentences if len(WORD.findall(block.text, *s)) > LONG_SENTENCE]


def tally(block: Block) -> Tally:
    counts = Counter(str(percent) for _, _, percent, _ in block.words)
    counts.update(asdict(count(block.text, [Span(*sentence) for sentence in block.sentences])))
    counts.update(long_sentences=len(long_sentences(block)), passives=len(block.passives))
    return dict(+counts)


def exchange(total: Tally, old: Tally, new: Tally) -> Tally:
    return dict(Counter(total) + Counter(new) - Counter(old))


def statistics(tally: Tally, threshold: float) -> dict[str, Any]:
    counts = Counter(tally)
    words, hard = counts["words"], _reaching(tally, threshold)
    grade = Counts(words, counts["sentences"], counts["syllables"]).grade
    reaching = [words, *(_reaching(tally, THRESHOLDS[below]) for below in LEVELS.values()), 0]
    return {
        "words": words,
        "sentences": counts["sentences"],
        "grade": None if grade is None else round(grade, 1),
        "hard_words": hard,
        "hard_share": round(hard / words, 4) if words else None,
        "long_sentences": counts["long_sentences"],
        "passives": counts["passives"],
        "levels": [
            {"level": level, "words": max(0, reaching[at] - reaching[at + 1])}
            for at, level in enumerate(["A1–A2", *LEVELS])
        ],
    }


def _reaching(tally: Tally, threshold: float) -> int:
    return sum(n for key, n in tally.items() if key.isdigit() and int(key) / 100 >= threshold)
