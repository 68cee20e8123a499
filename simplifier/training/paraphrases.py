"""Score the pairs of lemmas that WordNet or PPDB links, and write them as SimplePPDB rules.

The scorer learns from CoInCo which links people use as substitutes, and the simplification score
from the crowd's judgments in the SimplePPDB paper. Neither sees a benchmark or the lexicon.
"""

import csv
import gzip
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from lxml import etree
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from simplifier.models.frequency import is_rarer, zipf
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.models.meanings import load_meanings
from simplifier.models.rules import DEFAULT_RULES_FILE, LEAST_PARAPHRASE_SCORE
from simplifier.models.wordnet import PARTS_OF_SPEECH, Relation, load_wordnet
from simplifier.text.inflection import TAGS, known_lemmas, pos_of
from simplifier.training.wordnet import require_wordnet, write_table

MIN_SOURCE_ZIPF = 1.9
RULES_PER_LEMMA = 15
LINKS = [relation.value for relation in Relation]

Entry = tuple[str, str]
"""A lemma and its part of speech."""


class Pairs:
    """Lists a lemma's linked lemmas, with the features that do not depend on a sentence."""

    def __init__(self, data: Path, files: ModelFiles) -> None:
        self.wordnet, self._meanings = load_wordnet(files), load_meanings(files)
        self._ppdb = _read_ppdb(data)
        self._glosses = dict(_gloss_words())

    def describe(self, lemma: str, pos: str) -> tuple[list[str], np.ndarray]:
        related, linked = self.wordnet.related(lemma, pos), self._ppdb.get(lemma, set())
        gloss = self._glosses.get((lemma, pos), set())
        words = [
            word
            for word in sorted({*related, *linked, *gloss} - {lemma})
            if (word, pos) in self._glosses
            and not is_rarer(word, lemma)
            and Relation.ANTONYM not in related.get(word, Relation(0))
        ]
        vectors = self._meanings.of([lemma, *words])
        senses = self.wordnet.sense_count(lemma, pos)
        rows = []
        for word, cosine in zip(words, vectors[1:] @ vectors[0], strict=True):
            flags, others = int(related.get(word, 0)), self._ppdb.get(word, set())
            its_gloss = self._glosses[word, pos]
            rows.append(
                [
                    *(bool(flags & link) for link in LINKS),
                    word in linked,
                    len(linked & others) / (len(linked | others) + 1),
                    len(others & related.keys()) / (len(related) + 1),
                    word in gloss,
                    lemma in its_gloss,
                    len(gloss & its_gloss) / (len(gloss | its_gloss) + 1),
                    cosine,
                    senses,
                    self.wordnet.sense_count(word, pos),
                    zipf(word),
                    " " in word,
                ]
            )
        return words, np.array(rows, np.float32)


def train_paraphrases(data: Path, model: Path) -> dict[str, float]:
    pairs = Pairs(data, ModelFiles(model))
    scorer, area = _fit_scorer(pairs, _read_coinco(data))
    simpler = _fit_simplicity(data)
    entries = [entry for entry in pairs.wordnet.entries() if _is_source(entry[0])]
    described = [(entry, *found) for entry in entries if (found := pairs.describe(*entry))[0]]
    chances = iter(scorer.predict_proba(np.vstack([rows for *_, rows in described]))[:, 1])
    rules = []
    for (lemma, pos), words, _ in described:
        # The root spreads probabilities, which are mostly small, over SimplePPDB's range of 1 to 5.
        scored = sorted(((1 + 4 * next(chances) ** 0.5, word) for word in words), reverse=True)
        good = [pair for pair in scored[:RULES_PER_LEMMA] if pair[0] >= LEAST_PARAPHRASE_SCORE]
        rules += [(score, TAGS[pos][0], lemma, word) for score, word in good]
    gains = simpler.predict_proba([_gain(lemma, word) for *_, lemma, word in rules])[:, 1]
    write_table(
        model / DEFAULT_RULES_FILE,
        (
            f"{score:.2f}\t{0.5 + gain / 2:.2f}\t[{tag}]\t{lemma}\t{word}"
            for (score, tag, lemma, word), gain in zip(rules, gains, strict=True)
        ),
    )
    scores = {"rules": len(rules), "held_out_auc": area}
    record_part(
        model, "paraphrases", [DEFAULT_RULES_FILE], ["WordNet 3.0", "coinco", "ppdb"], scores
    )
    return scores


def _is_source(lemma: str) -> bool:
    return zipf(lemma) >= MIN_SOURCE_ZIPF and lemma.replace("-", "").isalpha() and len(lemma) > 2


def _fit_scorer(
    pairs: Pairs, gold: dict[Entry, list[set[str]]]
) -> tuple[HistGradientBoostingClassifier, float]:
    """Learn from up to two uses of each lemma. Every tenth lemma is held out for the score."""
    rows, labels, held_out = [], [], []
    for number, (entry, uses) in enumerate(sorted(gold.items())):
        words, features = pairs.describe(*entry)
        for substitutes in uses[:2]:
            rows += list(features)
            labels += [word in substitutes for word in words]
            held_out += [number % 10 == 0] * len(words)
    x, y, test = np.array(rows), np.array(labels), np.array(held_out)
    scorer = HistGradientBoostingClassifier(max_iter=80, min_samples_leaf=80, random_state=0)
    scorer.fit(x[~test], y[~test])
    return scorer, float(roc_auc_score(y[test], scorer.predict_proba(x[test])[:, 1]))


def _fit_simplicity(data: Path) -> LogisticRegression:
    """Learn the chance that the second of two words is the simpler."""
    rows: list[Sequence[float]] = []
    with (data / "ppdb" / "training-pairs.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            for hard, easy in ((row["x"], row["y"]), (row["y"], row["x"])):
                if row["gold"] == f'turkers="{easy}"':
                    rows += [_gain(hard, easy), _gain(easy, hard)]
    return LogisticRegression().fit(rows, [True, False] * (len(rows) // 2))


def _gain(source: str, output: str) -> tuple[float, float]:
    return zipf(output) - zipf(source), len(source) - len(output)


def _lemmas(word: str) -> set[str]:
    return {word}.union(*known_lemmas(word).values())


def _read_ppdb(data: Path) -> dict[str, set[str]]:
    links: dict[str, set[str]] = defaultdict(set)
    text = (data / "ppdb" / "ppdb-1.0-lexical-pairs.tsv").read_text(encoding="utf-8")
    for first, second in re.findall(r"^([a-z-]+)\t([a-z-]+)$", text, re.MULTILINE):
        for one, other in ((first, second), (second, first)):
            for lemma in _lemmas(one):
                links[lemma] |= _lemmas(other)
    return links


def _gloss_words() -> Iterator[tuple[Entry, set[str]]]:
    folder = require_wordnet()
    for pos in PARTS_OF_SPEECH:
        synsets = folder.synsets(pos)
        for lemma, offsets in folder.index(pos).items():
            text = " ".join(synsets[offset].definition for offset in offsets[:4])
            yield (lemma, pos), set(re.findall("[a-z]{3,}", text))


def _read_coinco(data: Path) -> dict[Entry, list[set[str]]]:
    """The substitutes that were given for each use of a lemma."""
    gold = defaultdict(list)
    with gzip.open(data / "coinco" / "coinco_patched.xml.gz") as file:
        for token in etree.parse(file).iter("token"):
            tag = token.get("posMASC", "")
            if (pos := pos_of(tag)) and not tag.startswith("NNP") and len(token):
                given = {substitute.get("lemma", "") for substitute in token.iter("subst")}
                gold[token.get("lemma", "").lower(), pos].append(given)
    return gold
