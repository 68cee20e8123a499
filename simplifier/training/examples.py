"""What the default ranker learns from: targets in context, with good and bad substitutes."""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from simplifier.datasets.corpus import passages
from simplifier.datasets.substitution_sets import read_benchls
from simplifier.errors import DataError

JUDGMENTS = Path(__file__).with_name("judgments")
CORPUS_PLACE = re.compile(r"@(\S+) (\d+) (\d+) (\d+)")


@dataclass(frozen=True)
class Example:
    """``grades`` rates substitutes from 0 (bad) to 1 (the best). Any other is taken for bad."""

    source: str
    request: tuple[str, int, int]
    grades: Mapping[str, float]


def all_examples(data: Path) -> list[Example]:
    """The judgments that were chosen by word are left out: they add nothing but time."""
    return [*benchls_examples(data), *swords_examples(data), *judged_examples(data, "by_text")]


def benchls_examples(data: Path) -> Iterator[Example]:
    for instance in read_benchls(data):
        grades = {word: 1 / instance.ranks[word] for word in instance.gold}
        yield Example("benchls", instance.request, grades)


def swords_examples(data: Path) -> Iterator[Example]:
    """A substitute, which is a lemma here, is good if at least three judges in ten would use it."""
    files = sorted((data / "swords").glob("swords-*.json.gz"))
    if not files:
        raise DataError(f"No file matches {data / 'swords'}/swords-*.json.gz. Check --data.")
    for file in files:
        swords = json.loads(gzip.decompress(file.read_bytes()))
        grades: dict[str, dict[str, float]] = defaultdict(dict)
        for key, substitute in swords["substitutes"].items():
            votes = swords["substitute_labels"][key]
            share = votes.count("TRUE") / len(votes)
            grades[substitute["target_id"]][substitute["substitute"].lower()] = share * (
                share >= 0.3
            )
        for key, target in swords["targets"].items():
            text, start = swords["contexts"][target["context_id"]]["context"], target["offset"]
            request = re.sub(r"\s", " ", text), start, start + len(target["target"])
            yield Example("swords", request, grades[key])


def judged_examples(data: Path, folder: str = "by_*") -> Iterator[Example]:
    """Our model-labelled judgments, in the format of ``judgments/README.md``.

    A doubted substitute keeps its mark, so it matches no candidate and counts as bad.
    """
    corpus = cache(lambda name: list(passages(data, name)))
    for file in sorted(JUDGMENTS.glob(f"{folder}/*.tsv")):
        sentence = ""
        for line in file.read_text(encoding="utf-8").splitlines():
            if not line.startswith("\t"):
                place = CORPUS_PLACE.fullmatch(line)
                sentence = (
                    corpus(place[1])[int(place[2])][int(place[3]) : int(place[4])]
                    if place
                    else line
                )
                continue
            _, start, word, good = line.split("\t")
            grades = {text: 1 / place for place, text in enumerate(_listed(good), 1)}
            request = sentence, int(start), int(start) + len(word)
            yield Example(file.parent.name, request, grades)


def _listed(field: str) -> list[str]:
    return [] if field == "-" else field.split(", ")
