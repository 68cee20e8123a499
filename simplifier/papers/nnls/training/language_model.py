"""Estimate the shipped 5-gram model, on simple text (Paetzold and Specia, section 4.3)."""

import gzip
from math import sqrt
from pathlib import Path

from simplifier.datasets.corpus import passages
from simplifier.datasets.running_text import RunningText
from simplifier.datasets.word_lists import read_column, read_rows
from simplifier.models.manifest import record_part
from simplifier.models.ngrams import NGRAM_FILE
from simplifier.papers.nnls.training.kneser_ney import arpa_lines, count_ngrams

PRUNE = (1, 1, 2, 3, 3)
DIGITS = 2
SUBTITLE_WEIGHT = 0.8
LEAST_CHANNELS = 10


def train_ngrams(data: Path, model: Path) -> dict[str, int]:
    """The paper trains on subtitles. We have those only as word counts, so they are mixed in."""
    text, prior = RunningText.from_passages(passages(data, "simple/*")).lower(), _subtitles(data)
    counts = count_ngrams(
        RunningText([*dict.fromkeys([*text.words, *prior])], text.ids), len(PRUNE)
    )
    arpa = "".join(arpa_lines(counts, PRUNE, DIGITS, prior, SUBTITLE_WEIGHT))
    (model / NGRAM_FILE).write_bytes(gzip.compress(arpa.encode(), compresslevel=6, mtime=0))
    scores = {"tokens": len(text.ids), "ngrams": arpa.count("\n-")}
    record_part(model, "ngrams", [NGRAM_FILE], ["corpus/simple", "tubelex", "norms"], scores)
    return scores


def _subtitles(data: Path) -> dict[str, float]:
    """The geometric mean of each word's counts in the subtitles of videos and of films."""
    films = read_column(data / "norms" / "SUBTLEXus74286wordstextversion.txt", "FREQcount")
    return {
        row["word"]: sqrt(int(row["count"]) * (films.get(row["word"], 0) + 1))
        for row in read_rows(data / "tubelex" / "tubelex-en-nfkc-lower.tsv.xz")
        if row["word"].isalpha() and int(row["channels"]) >= LEAST_CHANNELS
    }
