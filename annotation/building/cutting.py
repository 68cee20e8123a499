"""Every item that a text could give, with how unsure the model is about it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING

from annotation.models import Item, Study
from annotation.models.items import item_key
from simplifier.audiences import threshold
from simplifier.findings import Finding, Suggestion
from simplifier.review.options import Options
from simplifier.stages import content_words
from simplifier.text.edits import Span
from simplifier.text.tokens import Sentence

if TYPE_CHECKING:
    from simplifier.pipeline import Simplifier

AUDIENCE = "b1"
"""Substitutes are judged for the words that learners find hard, not only the hardest."""
LEAST_CONTEXT = 3
"""In words. Nobody can say whether a substitute fits a word that stands alone in a table cell."""
NEAR_MISS = 0.25
"""The least score of a rewrite that is worth judging. A word with no suggestion counts as one."""
SHORT_PASSAGE = 0.75
"""Under this share of the full length, a passage needs fewer marks."""
SHORTEST_TAIL = 0.25
"""Under this share, the end of a text joins the passage before it."""


@dataclass(frozen=True)
class PossibleItem:
    """``doubt`` runs from 0 to 1. Those on one ``topic`` teach the model the same thing."""

    item: Item
    doubt: float
    topic: str


def passages(engine: "Simplifier", study: Study, text: str) -> Iterator[PossibleItem]:
    for sentences in _runs(engine.parser.parse([text])[0], study.passage_tokens):
        targets = [target for sentence in sentences for target in content_words(sentence)]
        if not targets:
            continue
        tokens = [token for sentence in sentences for token in sentence.tokens]
        start, length = tokens[0].start, len(tokens) / study.passage_tokens
        marks = study.min_marks if length >= SHORT_PASSAGE else math.ceil(study.min_marks * length)
        passage = text[start : tokens[-1].end]
        item = Item(
            key=item_key(passage),
            text=passage,
            tokens=[
                [token.start - start, token.end - start, token.is_content]
                for token in tokens
                if any(map(str.isalpha, token.text))
            ],
            min_marks=min(marks, len(targets)),
        )
        doubt = fmean(map(_doubt, engine.words.stages.identifier.difficulties(targets)))
        yield PossibleItem(item, doubt, item.key)


def _runs(sentences: Sequence[Sentence], length: int) -> list[list[Sentence]]:
    """Group whole sentences into runs that come as near to ``length`` tokens as they can."""
    runs: list[list[Sentence]] = []
    size = 0
    for sentence in sentences:
        if not runs or size + len(sentence.tokens) / 2 > length:
            runs.append([])
            size = 0
        runs[-1].append(sentence)
        size += len(sentence.tokens)
    if len(runs) > 1 and size < SHORTEST_TAIL * length:
        runs[-2:] = [runs[-2] + runs[-1]]
    return runs


def hard_words(engine: "Simplifier", study: Study, text: str) -> Iterator[PossibleItem]:
    analysis = engine.review_text(text, Options(threshold(AUDIENCE)))
    for finding in analysis.findings:
        if not finding.locked:
            sentence = next(span for span in analysis.sentences if finding.start < span.end)
            item = _judging(text, sentence, finding, finding.suggestions[: study.max_candidates])
            if len(f"{item.before} {item.after}".split()) >= LEAST_CONTEXT:
                best = finding.suggestions[0].confidence if finding.suggestions else NEAR_MISS
                yield PossibleItem(item, _doubt(best), finding.lemma)


def add_weaker_candidates(engine: "Simplifier", study: Study, item: Item) -> None:
    """A flag shows only the likely ones. Judges see more, so that they can promote one."""
    (finding,) = engine.inspect([(item.text, item.start, item.end)])
    for each in finding.suggestions if finding.text == item.target else ():
        if each.text not in item.candidates and len(item.candidates) < study.max_candidates:
            item.candidates.append(each.text)
            item.contexts.append(_context(item.text, Span(0, len(item.text)), finding, each))


def _judging(text: str, sentence: Span, finding: Finding, shown: Sequence[Suggestion]) -> Item:
    contexts = {each.text: _context(text, sentence, finding, each) for each in shown}
    start, end = finding.start - sentence.start, finding.end - sentence.start
    words = text[sentence.start : sentence.end]
    return Item(
        key=item_key(words, start, end),
        text=words,
        start=start,
        end=end,
        candidates=list(contexts),
        contexts=list(contexts.values()),
    )


def _context(text: str, sentence: Span, finding: Finding, suggestion: Suggestion) -> list[str]:
    """The sentence on each side of a suggestion, once its edits have been made."""
    edited, at, place = "", sentence.start, 0
    for edit in suggestion.edits:
        edited += text[at : edit.start]
        if edit.start <= finding.start < edit.end:
            place = len(edited) + max(0, edit.text.rfind(suggestion.text))
        edited, at = edited + edit.text, edit.end
    edited += text[at : sentence.end]
    return [edited[:place], edited[place + len(suggestion.text) :]]


def hard_sentences(engine: "Simplifier", study: Study, text: str) -> Iterator[PossibleItem]:
    """Judges see the near misses too, so that they can promote one."""
    # This import keeps the models out of the web process.
    from simplifier.checks.sentences.scorer import TRUSTED, load_scorer

    found = engine.review_text(text, Options(kinds=("sentence",))).findings
    parsed = engine.parser.parse([each.text for each in found if not each.locked])
    sentences = [each[0] for each in parsed if len(each) == 1]
    for sentence, rated in zip(sentences, load_scorer(engine.files).rate(sentences), strict=True):
        scores = {r.proposal.rewrite(sentence): r.score for r in rated if r.score >= NEAR_MISS}
        if rewrites := list(scores)[: study.max_candidates]:
            item = Item(key=item_key(sentence.source), text=sentence.source, rewrites=rewrites)
            yield PossibleItem(item, 1 - min(abs(scores[r] - TRUSTED) for r in rewrites), item.key)


def _doubt(probability: float) -> float:
    return 1 - abs(2 * float(probability) - 1)
