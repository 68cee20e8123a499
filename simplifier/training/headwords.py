"""The rule that chooses which words the plain-language lexicon should cover."""

import csv
import re
from collections import Counter
from pathlib import Path

from lemminflect import getAllInflections, getAllLemmas
from wordfreq import zipf_frequency

from simplifier.training.corpus import passages

HEADWORDS = 14_000
EVERYDAY_ZIPF = 5.0
MIN_CORPUS_COUNT = 4
MIN_HEALTH_COUNT = 25
EASY_LEVELS = {"A1", "A2"}
WORD = re.compile(r"\b[A-Za-z]{4,}\b")


def choose_headwords(data: Path) -> list[str]:
    """Return the commonest dictionary words that are neither everyday words nor names.

    A headword is a lemma of four letters or more, under Zipf 5, that CEFR-J does not place at A1
    or A2 in every use, and that the corpus writes in lower case at least four times and more often
    than not. The 14,000 with the commonest form are taken, with every such word that the health
    texts use at least 25 times.
    """
    counts = Counter(word for passage in passages(data) for word in WORD.findall(passage))
    health = Counter(
        word for passage in passages(data, "simple/nih_*") for word in WORD.findall(passage)
    )
    easy = _easy_words(data)
    zipfs: dict[str, float] = {}
    for word in filter(str.islower, counts):
        if word in easy or not any(word in lemmas for lemmas in getAllLemmas(word).values()):
            continue
        forms = {word}.union(*getAllInflections(word).values())
        lower = sum(counts[form] for form in forms)
        capital = sum(counts[form.title()] for form in forms)
        zipf = max(zipf_frequency(form, "en") for form in forms)
        if lower >= max(MIN_CORPUS_COUNT, capital) and zipf < EVERYDAY_ZIPF:
            zipfs[word] = zipf
    ranked = sorted(zipfs, key=lambda word: (-zipfs[word], word))
    medical = (word for word in ranked[HEADWORDS:] if health[word] >= MIN_HEALTH_COUNT)
    return sorted([*ranked[:HEADWORDS], *medical])


def _easy_words(data: Path) -> set[str]:
    levels: dict[str, set[str]] = {}
    with (data / "cefrj" / "cefrj-vocabulary-profile-1.5.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            for spelling in row["headword"].split("/"):
                levels.setdefault(spelling, set()).add(row["CEFR"])
    return {word for word, found in levels.items() if found <= EASY_LEVELS}
