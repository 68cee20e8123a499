"""Sentences, tokens and tags from Stanza, for the papers' pipelines."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from threading import Lock

import stanza
import torch
from stanza.models.common.doc import Document

from simplifier.errors import ModelError
from simplifier.models.manifest import ModelFiles
from simplifier.models.parser.base import Parser
from simplifier.text.edits import Span
from simplifier.text.segments import PlainText, mend, paragraphs, without_overlong
from simplifier.text.tagging import build_tokens, by_dictionary
from simplifier.text.tokens import Sentence
from simplifier.text.words import words_of

TOKENIZER_FILE, TAGGER_FILE = "stanza/tokenizer.pt", "stanza/tagger.pt"
NO_CATALOGUE = Path(__file__).with_name("stanza_resources.json")
NAME_TYPES = frozenset("PERSON NORP FAC ORG GPE LOC PRODUCT EVENT WORK_OF_ART LAW".split())
_TORCH = Lock()


class StanzaParser(Parser):
    def __init__(self, pipeline: stanza.Pipeline) -> None:
        self._processors = pipeline.processors

    def parse(self, texts: Sequence[str]) -> list[list[Sentence]]:
        plain = [PlainText(text) for text in texts]
        spans: list[list[list[Span]]] = [[] for _ in texts]
        for at, sentence in self._segment([without_overlong(each.text) for each in plain]):
            spans[at].append(plain[at].in_source(sentence))
        found = [
            (at, words)
            for at, text in enumerate(texts)
            for words in words_of(text, spans[at], headings=False)
        ]
        tagged = self.tag([words.cased for _, words in found])
        named = self._names([words.forms for _, words in found])
        parsed: list[list[Sentence]] = [[] for _ in texts]
        for (at, words), tags, names in zip(found, tagged, named, strict=True):
            tokens = build_tokens(
                replace(words, hidden={*words.hidden, *names}), tags, by_dictionary
            )
            parsed[at].append(Sentence(texts[at], tokens))
        return parsed

    def tag(self, sentences: Sequence[Sequence[str]]) -> list[list[tuple[str, str]]]:
        """Return the Universal Dependencies and Penn Treebank tags of each word."""
        if not sentences:
            return []
        with _one_thread():
            tagged = self._processors["pos"].process(_document(sentences))
        return [[(w.upos, w.xpos) for w in sentence.words] for sentence in tagged.sentences]

    def _segment(self, texts: Sequence[str]) -> Iterator[tuple[int, list[Span]]]:
        """Yield each sentence as its text's index and its tokens' spans."""
        places = [(at, span) for at, text in enumerate(texts) for span in paragraphs(text)]
        if not places:
            return
        documents = [
            Document([], text=texts[at][span.start : span.end].replace("\n", " "))
            for at, span in places
        ]
        with _one_thread():
            documents = self._processors["tokenize"].bulk_process(documents)
        for (at, span), document in zip(places, documents, strict=True):
            sentences = (
                [Span(span.start + t.start_char, span.start + t.end_char) for t in sentence.tokens]
                for sentence in document.sentences
            )
            yield from ((at, tokens) for tokens in mend(texts[at], sentences))

    def _names(self, sentences: Sequence[Sequence[str]]) -> list[set[int]]:
        """The words that a named-entity model finds, if there is one."""
        if "ner" not in self._processors or not sentences:
            return [set() for _ in sentences]
        with _one_thread():
            document = self._processors["ner"].process(_document(sentences))
        return [
            {at for at, token in enumerate(sentence.tokens) if token.ner[2:] in NAME_TYPES}
            for sentence in document.sentences
        ]


def load_parser(files: ModelFiles) -> StanzaParser:
    """Return the shipped models' parser, or Stanford's if ``SIMPLIFIER_STANZA`` asks for it."""
    choice = os.environ.get("SIMPLIFIER_STANZA") or "compact"
    if choice == "compact":
        return compact_parser(files.path(TOKENIZER_FILE), files.path(TAGGER_FILE))
    if choice == "stanford":
        return _stanford_parser()
    raise ModelError(f"SIMPLIFIER_STANZA is {choice!r}. It must be 'compact' or 'stanford'.")


@cache
def compact_parser(tokenizer: Path, tagger: Path) -> StanzaParser:
    pipeline = stanza.Pipeline(
        "en",
        processors={"tokenize": "default", "pos": "default"},
        tokenize_model_path=str(tokenizer),
        pos_model_path=str(tagger),
        pos_batch_size=256,
        resources_filepath=str(NO_CATALOGUE),
        allow_unknown_language=True,
        download_method=None,
        use_gpu=False,
        logging_level="ERROR",
    )
    return StanzaParser(pipeline)


@cache
def _stanford_parser() -> StanzaParser:
    try:
        pipeline = stanza.Pipeline(
            "en",
            processors="tokenize,pos,ner",
            download_method=stanza.DownloadMethod.REUSE_RESOURCES,
            use_gpu=False,
            logging_level="WARNING",
        )
    except (OSError, ValueError) as error:
        raise ModelError(
            f"Stanford's English models could not be loaded: {error}. "
            "Put them in STANZA_RESOURCES_DIR, or unset SIMPLIFIER_STANZA."
        ) from error
    return StanzaParser(pipeline)


def _document(sentences: Sequence[Sequence[str]]) -> Document:
    return Document(
        [[{"id": at, "text": word} for at, word in enumerate(words, 1)] for words in sentences]
    )


@contextmanager
def _one_thread() -> Iterator[None]:
    """Keep torch to one thread for a while, then give the caller's setting back.

    Its threads meet at every step of these small LSTMs. That gains nothing on an idle machine, and
    is tens of times slower on a busy one.
    """
    with _TORCH:
        threads = torch.get_num_threads()
        torch.set_num_threads(1)
        try:
            yield
        finally:
            torch.set_num_threads(threads)
