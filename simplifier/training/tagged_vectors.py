"""Train CBOW vectors of tagged lemmas, and retrofit them to WordNet's synonyms."""

from pathlib import Path

import numpy as np
from lemminflect import getAllLemmas

from simplifier.resources.tagged_vectors import PARTS_OF_SPEECH
from simplifier.training.quick_tagger import TAGS, QuickTagger, read_treebank
from simplifier.training.running_text import RunningText

RARE = 3


def score_tagger(tagger: QuickTagger, data: Path) -> float:
    text, tags = read_treebank(data, "test")
    return float(np.mean((tagger.tag(text) == tags)[text.ids != 0]))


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
