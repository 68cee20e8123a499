"""The rule that chooses which words the plain-language lexicon should cover."""

import csv
import re
import sys
from collections import Counter
from pathlib import Path

from simplifier.datasets.corpus import passages
from simplifier.lexicon.plain_language import load_lexicon
from simplifier.models.frequency import zipf
from simplifier.text.inflection import forms, known_lemmas

HEADWORDS = 14_000
EVERYDAY_ZIPF = 5.0
MIN_CORPUS_COUNT = 4
MIN_HEALTH_COUNT = 25
LONG_WORD = 6
WORD = re.compile(r"\b[A-Za-z]{4,}\b")


def choose_headwords(data: Path) -> list[str]:
    """Return the dictionary words that are neither a beginner's words nor names.

    A word qualifies if it is a lemma of four letters or more that the corpus writes in lower case
    at least four times, and more often than not. Of those under Zipf 5 and above CEFR A2, the
    14,000 commonest are taken, with any that the health texts use 25 times. Of the commoner and
    easier ones, those above A1 with six letters or more are taken.
    """
    counts = Counter(word for passage in passages(data) for word in WORD.findall(passage))
    health = Counter(
        word for passage in passages(data, "simple/nih_*") for word in WORD.findall(passage)
    )
    levels = _hardest_levels(data)
    hard: dict[str, float] = {}
    middling = []
    for word in filter(str.islower, counts):
        if not any(word in lemmas for lemmas in known_lemmas(word).values()):
            continue
        lower = sum(counts[form] for form in forms(word))
        if lower < max(MIN_CORPUS_COUNT, sum(counts[form.title()] for form in forms(word))):
            continue
        level, commonest = levels.get(word, "C2"), max(map(zipf, forms(word)))
        if level > "A2" and commonest < EVERYDAY_ZIPF:
            hard[word] = commonest
        elif level > "A1" and len(word) >= LONG_WORD:
            middling.append(word)
    ranked = sorted(hard, key=lambda word: (-hard[word], word))
    medical = (word for word in ranked[HEADWORDS:] if health[word] >= MIN_HEALTH_COUNT)
    return sorted([*ranked[:HEADWORDS], *medical, *middling])


def _hardest_levels(data: Path) -> dict[str, str]:
    levels: dict[str, str] = {}
    with (data / "cefrj" / "cefrj-vocabulary-profile-1.5.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            for spelling in row["headword"].split("/"):
                levels[spelling] = max(levels.get(spelling, ""), row["CEFR"])
    return levels


if __name__ == "__main__":
    covered = load_lexicon().entries
    print(*(word for word in choose_headwords(Path(sys.argv[1])) if word not in covered), sep="\n")
