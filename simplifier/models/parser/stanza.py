"""Sentences, tokens and tags from Stanza."""

import os
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import stanza
import torch
from stanza.models.common.doc import Document

from simplifier.errors import InputError, ModelError
from simplifier.models.manifest import ModelFiles
from simplifier.text.edits import Span
from simplifier.text.opaque import technical_spans, true_case
from simplifier.text.segments import mend, paragraphs, plain
from simplifier.text.tagging import build_tokens
from simplifier.text.tokens import Sentence, Target, find_target, normal_form

TOKENIZER_FILE, TAGGER_FILE = "stanza/tokenizer.pt", "stanza/tagger.pt"
NO_CATALOGUE = Path(__file__).with_name("stanza_resources.json")
NAME_TYPES = frozenset("PERSON NORP FAC ORG GPE LOC PRODUCT EVENT WORK_OF_ART LAW".split())


class Parser:
    def __init__(self, pipeline: stanza.Pipeline) -> None:
        self._processors = pipeline.processors

    def parse(self, texts: Sequence[str]) -> list[list[Sentence]]:
        """Return each text's sentences. A paragraph's parse depends on that paragraph alone."""
        cleaned = [plain(text) for text in texts]
        found = list(self._segment(cleaned))
        words = [[normal_form(cleaned[at][s.start : s.end]) for s in spans] for at, spans in found]
        cased = [true_case(sentence) for sentence in words]
        technical = [_coverage(text) for text in texts]
        parsed: list[list[Sentence]] = [[] for _ in texts]
        for (at, spans), forms, tags, names in zip(
            found, cased, self.tag(cased), self._names(words), strict=True
        ):
            hidden = names | {n for n, span in enumerate(spans) if technical[at][span.start]}
            tokens = build_tokens(texts[at], spans, forms, tags, hidden)
            parsed[at].append(Sentence(texts[at], tokens))
        return parsed

    def tag(self, sentences: Sequence[Sequence[str]]) -> list[list[tuple[str, str]]]:
        """Return the Universal Dependencies and Penn Treebank tags of each word."""
        if not sentences:
            return []
        tagged = self._processors["pos"].process(_document(sentences))
        return [[(w.upos, w.xpos) for w in sentence.words] for sentence in tagged.sentences]

    def targets(self, requests: Sequence[tuple[str, int, int]]) -> list[Target]:
        """Turn each ``(text, start, end)`` into the whole tokens that it touches."""
        for text, start, end in requests:
            if not 0 <= start < end <= len(text):
                raise InputError(
                    f"{start} to {end} is not a span of this text of {len(text)} characters."
                )
        texts = list(dict.fromkeys(text for text, _, _ in requests))
        parsed = dict(zip(texts, self.parse(texts), strict=True))
        return [find_target(parsed[text], start, end) for text, start, end in requests]

    def _segment(self, texts: Sequence[str]) -> Iterator[tuple[int, list[Span]]]:
        """Yield each sentence as its text's index and its tokens' spans."""
        places = [(at, span) for at, text in enumerate(texts) for span in paragraphs(text)]
        if not places:
            return
        documents = [
            Document([], text=texts[at][span.start : span.end].replace("\n", " "))
            for at, span in places
        ]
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
        document = self._processors["ner"].process(_document(sentences))
        return [
            {at for at, token in enumerate(sentence.tokens) if token.ner[2:] in NAME_TYPES}
            for sentence in document.sentences
        ]


def load_parser(files: ModelFiles) -> Parser:
    """Return the shipped models' parser, or Stanford's if ``SIMPLIFIER_STANZA`` asks for it."""
    choice = os.environ.get("SIMPLIFIER_STANZA") or "compact"
    if choice == "compact":
        return compact_parser(files.path(TOKENIZER_FILE), files.path(TAGGER_FILE))
    if choice == "stanford":
        return _stanford_parser()
    raise ModelError(f"SIMPLIFIER_STANZA is {choice!r}. It must be 'compact' or 'stanford'.")


@cache
def compact_parser(tokenizer: Path, tagger: Path) -> Parser:
    """Also keeps torch to one thread.

    Its threads meet at every step of these small LSTMs. That gains nothing on an idle machine, and
    is tens of times slower on a busy one.
    """
    torch.set_num_threads(1)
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
    return Parser(pipeline)


@cache
def _stanford_parser() -> Parser:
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
    return Parser(pipeline)


def _document(sentences: Sequence[Sequence[str]]) -> Document:
    return Document(
        [[{"id": at, "text": word} for at, word in enumerate(words, 1)] for words in sentences]
    )


def _coverage(text: str) -> bytearray:
    """One byte a character, set inside code and addresses."""
    covered = bytearray(len(text))
    for span in technical_spans(text):
        covered[span.start : span.end] = b"\1" * (span.end - span.start)
    return covered
