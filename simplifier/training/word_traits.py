"""Predict each word's traits from the published word lists, which themselves do not ship.

A trait is predicted from every list but its own, and from vectors, frequency and spelling.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from lemminflect import getAllLemmas
from sklearn.ensemble import HistGradientBoostingRegressor
from wordfreq import top_n_list

from simplifier.datasets import word_lists
from simplifier.models.difficulty import RANGES, surface
from simplifier.models.frequency import zipf
from simplifier.models.manifest import ModelFiles
from simplifier.models.meanings import load_meanings
from simplifier.models.vectors import load_skipgram
from simplifier.models.wordnet import PARTS_OF_SPEECH, WordNet, load_wordnet
from simplifier.text.dialect import american

VOCABULARY = 90_000
AFFIXES = 120
RIDGE = 3.0
BY_LEMMA = ("age", "level", "concreteness")
"""Lists of base forms, whose values hold for the inflected forms too."""


@dataclass(frozen=True)
class Vocabulary:
    """Arrays with a row a word. ``evidence`` has gaps (NaN) where a list lacks the word."""

    words: list[str]
    embedded: np.ndarray
    evidence: np.ndarray
    traits: dict[str, np.ndarray]

    @property
    def surface(self) -> np.ndarray:
        """The values of ``models.difficulty.surface``, with which the evidence starts."""
        return self.evidence[:, :3]


@dataclass(frozen=True)
class Evidence:
    """What is known of each word before anything is fitted. ``listed`` has NaN for a gap."""

    words: list[str]
    lemmas: list[str]
    embedded: np.ndarray
    facts: np.ndarray
    listed: dict[str, np.ndarray]


def gather_evidence(data: Path, files: ModelFiles) -> Evidence:
    wordnet = load_wordnet(files)
    words = [*dict.fromkeys(american(w) for w in top_n_list("en", VOCABULARY) if w.isalpha())]
    lemmas = [_lemma(word) for word in words]
    embedded = np.hstack(
        [load_meanings(files).of(lemmas), load_skipgram(files).words.of(words), _affixes(words)]
    )
    listed = {
        name: (_look_up(values, words, lemmas if name in BY_LEMMA else words) - low) / (high - low)
        for name, values in _read_lists(data).items()
        for low, high in [RANGES[name]]
    }
    facts = np.column_stack(_plain_facts(data, words, lemmas, wordnet))
    return Evidence(words, lemmas, embedded, facts, listed)


def describe_vocabulary(data: Path, files: ModelFiles) -> Vocabulary:
    found = gather_evidence(data, files)
    listed = found.listed
    guesses = [guess(found.embedded, values) for values in listed.values()]
    general = np.column_stack([found.facts, *guesses])
    traits = {}
    for name, values in listed.items():
        evidence = np.column_stack([general, *(listed[each] for each in listed if each != name)])
        known = ~np.isnan(values)
        trees = HistGradientBoostingRegressor(max_iter=120, early_stopping=False, random_state=0)
        traits[name] = trees.fit(evidence[known], values[known]).predict(evidence)
    evidence = np.column_stack([general, *listed.values()])
    return Vocabulary(found.words, found.embedded, evidence, traits)


def guess(embedded: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Ridge regression for every row. A row's own value, if not NaN, is left out of its guess."""
    known = ~np.isnan(values)
    rows, mean = embedded[known], values[known].mean()
    inverse = np.linalg.inv(rows.T @ rows + RIDGE * np.eye(rows.shape[1], dtype=np.float32))
    guessed = embedded @ (inverse @ (rows.T @ (values[known] - mean).astype(np.float32))) + mean
    leverage = np.einsum("ij,ij->i", rows @ inverse, rows)
    guessed[known] = (guessed[known] - leverage * values[known]) / (1 - leverage)
    return guessed


def _read_lists(data: Path) -> dict[str, Mapping[str, float]]:
    norms, read = data / "norms", word_lists.read_column
    per_million = read(norms / "SUBTLEXus74286wordstextversion.txt", "SUBTLWF")
    return {
        "rating": word_lists.read_complexity_lexicon(data),
        "age": read(norms / "AoA_51715_words.csv", "AoA_Kup_lem", ","),
        "level": word_lists.read_cefr(data),
        "likert": word_lists.read_complex(data),
        "speech": {word: np.log10(rate) + 3 for word, rate in per_million.items()},
        "concreteness": read(norms / "Concreteness_ratings_Brysbaert_et_al_BRM.txt", "Conc.M"),
    }


def _plain_facts(
    data: Path, words: Sequence[str], lemmas: Sequence[str], wordnet: WordNet
) -> list[np.ndarray]:
    """Frequencies in writing and in videos, length, and numbers of senses."""
    rows = word_lists.read_rows(data / "tubelex" / "tubelex-en-nfkc-lower.tsv.xz")
    wanted = set(words)
    videos = {row["word"]: row for row in rows if row["word"] in wanted}

    def log_count(*columns: str) -> np.ndarray:
        found = (videos.get(word) for word in words)
        return np.log10([1 + sum(int(row[c]) for c in columns) if row else 1 for row in found])

    written = np.array([surface(word) for word in words])
    family: dict[str, float] = defaultdict(float)
    for lemma, word in zip(lemmas, words, strict=True):
        family[lemma] += 10 ** zipf(word)
    casual = log_count("count:people", "count:entertainment", "count:comedy", "count:gaming")
    return [
        written,
        np.log10([family[lemma] for lemma in lemmas]),
        np.array([(len(lemma), zipf(lemma)) for lemma in lemmas]),
        np.array([[wordnet.sense_count(each, pos) for pos in PARTS_OF_SPEECH] for each in lemmas]),
        log_count("channels"),
        log_count("count") - log_count("channels"),
        casual - written[:, 0],
        casual - log_count("count:education", "count:science"),
        casual - log_count("count:news", "count:nonprofits"),
    ]


def _lemma(word: str) -> str:
    return max(
        (each for found in getAllLemmas(word).values() for each in found), key=zipf, default=word
    )


def _affixes(words: Sequence[str]) -> np.ndarray:
    """Which of the commonest beginnings and endings each word has."""
    own = [(f"{w[:2]}-", f"{w[:3]}-", f"-{w[-2:]}", f"-{w[-3:]}", f"-{w[-4:]}") for w in words]
    commonest = Counter(affix for found in own for affix in found).most_common(AFFIXES)
    columns = {affix: column for column, (affix, _) in enumerate(commonest)}
    marks = np.zeros((len(words), AFFIXES), np.float32)
    for row, found in enumerate(own):
        marks[row, [columns[affix] for affix in found if affix in columns]] = 0.3
    return marks


def _look_up(
    values: Mapping[str, float], words: Sequence[str], others: Sequence[str]
) -> np.ndarray:
    pairs = zip(words, others, strict=True)
    return np.array([values.get(word, values.get(other, np.nan)) for word, other in pairs])
