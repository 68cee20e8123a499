"""Reading statistics, from tallies that add up over blocks."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from editor.models import Flag
from simplifier.audiences import LEVELS
from simplifier.checks import KINDS, WORD
from simplifier.text.readability import LONG_SENTENCE, Counts

Tally = Mapping[str, int]
"""Counts by name. Under a number stands the count of words of that difficulty in percent."""

FINDINGS = "findings of "


def tally(
    sentences: Iterable[Sequence[Any]], words: Sequence[Sequence[Any]], flags: Iterable[Flag]
) -> Tally:
    counts = Counter(str(word[2]) for word in words)
    counts.update(LEVELS[word[5]] for word in words)
    counts.update(FINDINGS + flag.kind for flag in flags if flag.kind != WORD)
    for _, _, length, syllables in sentences:
        counts.update(words=length, syllables=syllables, sentences=length > 0)
        counts.update(long_sentences=length > LONG_SENTENCE)
    return {name: int(number) for name, number in counts.items() if number}


def exchange(total: Tally, old: Tally, new: Tally) -> Tally:
    return dict(Counter(total) + Counter(new) - Counter(old))


def statistics(tally: Tally, threshold: float) -> dict[str, Any]:
    counts = Counter(tally)
    words, hard = counts["words"], _reaching(tally, threshold)
    grade = Counts(words, counts["sentences"], counts["syllables"]).grade
    harder = [counts[level] for level in LEVELS[1:]]
    levels = [max(0, words - sum(harder)), *harder]  # Grammar words and names count as easy.
    return {
        "words": words,
        "sentences": counts["sentences"],
        "grade": None if grade is None else round(grade, 1),
        "hard_words": hard,
        "hard_share": round(hard / words, 4) if words else None,
        "long_sentences": counts["long_sentences"],
        "passives": counts[FINDINGS + "passive"],
        "findings": {kind: hard if kind == WORD else counts[FINDINGS + kind] for kind in KINDS},
        "levels": [{"level": name, "words": n} for name, n in zip(LEVELS, levels, strict=True)],
    }


def _reaching(tally: Tally, threshold: float) -> int:
    return sum(n for key, n in tally.items() if key.isdigit() and int(key) / 100 >= threshold)
