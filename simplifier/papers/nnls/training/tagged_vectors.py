"""Train CBOW vectors of tagged lemmas, and retrofit them to WordNet's synonyms."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors
from lemminflect import getAllLemmas
from scipy.sparse import csr_matrix

from simplifier.datasets.corpus import passages
from simplifier.datasets.running_text import BREAK, RunningText
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.models.vectors import unit
from simplifier.models.wordnet import PARTS_OF_SPEECH, WordNet, load_wordnet
from simplifier.papers.nnls.tagged_vectors import TAGGED_VECTORS_FILE, TaggedVectors
from simplifier.papers.nnls.training.quick_tagger import TAGS, QuickTagger, read_treebank
from simplifier.papers.shared.word_vectors import word2vec

CBOW = {"vector_size": 250, "window": 3, "negative": 8, "sample": 1e-4, "alpha": 0.05, "epochs": 4}
RARE = 3
ROUNDS = 10


def train_tagged_vectors(data: Path, model: Path) -> dict[str, float]:
    tagger = QuickTagger.fit(*read_treebank(data, "train"))
    text = tagged_lemmas(RunningText.from_passages(passages(data)), tagger)
    lemmas = write_tagged_vectors(word2vec(text, CBOW).wv, model)
    scores = {"lemmas": lemmas, "tagging_accuracy": score_tagger(tagger, data)}
    record_part(
        model, "tagged-vectors", [TAGGED_VECTORS_FILE], ["corpus", "ud_ewt", "wordnet"], scores
    )
    return scores


def write_tagged_vectors(trained: KeyedVectors, model: Path) -> int:
    """Keep the lemmas that WordNet has with their tag, which drops most of the tagger's errors."""
    wordnet = load_wordnet(ModelFiles(model))
    keys = [
        key for key in trained.index_to_key if "|" in key and wordnet.sense_count(*key.split("|"))
    ]
    counts = np.array([trained.get_vecattr(key, "count") for key in keys], dtype=np.int32)
    fitted = retrofit(trained[keys], _synonym_links(keys, wordnet))
    TaggedVectors(keys, fitted, counts).save(model / TAGGED_VECTORS_FILE)
    return len(keys)


def score_tagger(tagger: QuickTagger, data: Path) -> float:
    text, tags = read_treebank(data, "test")
    return float(np.mean((tagger.tag(text) == tags)[text.ids != BREAK]))


def tagged_lemmas(text: RunningText, tagger: QuickTagger) -> RunningText:
    """Turn each content word into ``lemma|POS``, and put the other words in lower case."""
    common = text.counts() >= RARE
    text = text.renamed(
        word if keep else "<rare>" for word, keep in zip(text.words, common, strict=True)
    )
    codes = text.ids * len(TAGS) + tagger.tag(text)
    present = np.bincount(codes) > 0
    pairs = [divmod(code, len(TAGS)) for code in np.flatnonzero(present).tolist()]
    names = [_name(text.words[word].lower(), TAGS[tag]) for word, tag in pairs]
    return RunningText(names, (np.cumsum(present, dtype=np.int32) - 1)[codes]).renamed(names)


def _name(word: str, pos: str) -> str:
    if pos not in PARTS_OF_SPEECH or not word.isalpha():
        return word
    return f"{getAllLemmas(word, pos).get(pos, (word,))[0]}|{pos}"


def retrofit(vectors: np.ndarray, links: csr_matrix, rounds: int = ROUNDS) -> np.ndarray:
    """Faruqui et al. (2015): put each vector halfway between its original and its links' mean."""
    original = fitted = unit(vectors)
    degrees = links @ np.ones((len(vectors), 1), dtype=np.float32)
    for _ in range(rounds):
        means = links @ fitted / np.maximum(degrees, 1)
        fitted = np.where(degrees > 0, (original + means) / 2, original)
    return fitted


def _synonym_links(keys: Sequence[str], wordnet: WordNet) -> csr_matrix:
    rows = {tuple(key.split("|")): row for row, key in enumerate(keys)}
    links = [
        (row, rows[synonym, pos])
        for (lemma, pos), row in rows.items()
        for synonym in wordnet.synonyms(lemma, pos)
        if (synonym, pos) in rows
    ]
    return csr_matrix((np.ones(len(links), np.float32), np.transpose(links)), (len(keys),) * 2)
