"""Tags and dependency trees, from a small head over the encoder's states."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from simplifier.models.encoder.runtime import Encoder, load_encoder
from simplifier.models.estimator import open_session
from simplifier.models.manifest import ModelFiles
from simplifier.models.parser.base import Parser
from simplifier.models.parser.inputs import shapes, wording
from simplifier.models.parser.trees import best_tree
from simplifier.text.tagging import build_tokens, consistent
from simplifier.text.tokenizer import segment
from simplifier.text.tokens import ROOT, Sentence
from simplifier.text.words import Words, words_of

HEAD_FILE = "dependencies.onnx"


@dataclass(frozen=True, slots=True)
class Parse:
    """The treebank's analysis of a sentence's words, before compounds are joined."""

    tags: list[tuple[str, str]]
    heads: list[int]
    relations: list[str]
    arcs: np.ndarray
    states: np.ndarray


class DependencyParser(Parser):
    def __init__(self, encoder: Encoder, head: Path) -> None:
        self._encoder = encoder
        self._session = open_session(head)
        labels = self._session.get_modelmeta().custom_metadata_map
        self._tags = [(pos, tag) for pos, tag in json.loads(labels["tags"])]
        self._relations = json.loads(labels["relations"])

    def parse(self, texts: Sequence[str]) -> list[list[Sentence]]:
        by_text = [list(words_of(text, segment(text))) for text in texts]
        found = [words for sentences in by_text for words in sentences]
        parsed = {at: _sentence(found[at], parse) for at, parse in self.analyse(found)}
        in_order = (parsed[at] for at in range(len(found)))
        return [[next(in_order) for _ in sentences] for sentences in by_text]

    def analyse(self, sentences: Sequence[Words]) -> Iterator[tuple[int, Parse]]:
        """Yield each sentence's index with its parse, in any order."""
        for at, states in self._encoder.read([wording(words) for words in sentences]):
            yield at, self._run(states, shapes(sentences[at]))

    def _run(self, states: np.ndarray, shapes: np.ndarray) -> Parse:
        """A run reads one sentence, so that its quantization depends on no other."""
        inputs = {"states": states[None], "shapes": shapes[None]}
        tags, scores, relations, hidden = self._session.run(None, inputs)
        arcs = scores[:, 1:]
        np.fill_diagonal(arcs, scores[:, 0])
        heads = best_tree(arcs)
        names = [self._relations[relations[at, head + 1]] for at, head in enumerate(heads)]
        return Parse(
            [self._tags[tag] for tag in tags],
            heads,
            [_relation(name, head) for name, head in zip(names, heads, strict=True)],
            np.exp(arcs),
            np.hstack([states[1:, states.shape[1] // 2 :], hidden], dtype=np.float16),
        )


def load_parser(files: ModelFiles) -> DependencyParser:
    return _parser(files.path(HEAD_FILE))


@cache
def _parser(head: Path) -> DependencyParser:
    return DependencyParser(load_encoder(), head)


def _relation(likeliest: str, head: int) -> str:
    if head == ROOT:
        return "root"
    return "dep" if likeliest == "root" else likeliest


def _sentence(words: Words, parse: Parse) -> Sentence:
    """A compound is one token, which is attached as its part nearest to the root is."""
    parts = words.parts()
    token_of = [at for at, part in enumerate(parts) for _ in part] + [ROOT]
    leads = [
        min(part, key=lambda at: _depth(parse.heads, at)) if part[1:] else part[0] for part in parts
    ]
    tokens = tuple(
        replace(token, head=token_of[parse.heads[lead]], relation=parse.relations[lead])
        for token, lead in zip(build_tokens(words, parse.tags, consistent), leads, strict=True)
    )
    arcs = np.add.reduceat(parse.arcs[leads], [part.start for part in parts], axis=1)
    np.fill_diagonal(arcs, parse.arcs[leads, leads])
    arcs /= arcs.sum(axis=1, keepdims=True).clip(min=np.finfo(np.float32).tiny)
    return Sentence(words.source, tokens, arcs, parse.states[leads])


def _depth(heads: Sequence[int], at: int) -> int:
    depth = 0
    while (at := heads[at]) != ROOT:
        depth += 1
    return depth
