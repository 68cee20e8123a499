"""Find the sentences that are too long, say what makes each hard, and offer the trusted moves."""

from collections.abc import Sequence
from dataclasses import dataclass

from simplifier.checks.passages import Passage
from simplifier.checks.sentences.causes import explain
from simplifier.checks.sentences.combining import combine, suggestion
from simplifier.checks.sentences.outline import Outline
from simplifier.checks.sentences.proposals import Proposal
from simplifier.checks.sentences.scorer import Rated, Scorer, load_scorer
from simplifier.findings import Finding
from simplifier.formats.blocks import Block
from simplifier.models.manifest import ModelFiles
from simplifier.text.readability import LONG_SENTENCE, WORD
from simplifier.text.tokens import Sentence


@dataclass(frozen=True)
class SentenceCheck:
    scorer: Scorer

    def __call__(self, passages: Sequence[Passage]) -> list[list[Finding]]:
        long = [[s for s in passage.sentences if _words(s) > LONG_SENTENCE] for passage in passages]
        rated = iter(self.scorer.rate([sentence for own in long for sentence in own]))
        return [
            [_finding(passage.block, sentence, next(rated)) for sentence in own]
            for passage, own in zip(passages, long, strict=True)
        ]


def load(files: ModelFiles) -> SentenceCheck:
    return SentenceCheck(load_scorer(files))


def _words(sentence: Sentence) -> int:
    return len(WORD.findall(sentence.text))


def _finding(block: Block, sentence: Sentence, rated: Sequence[Rated]) -> Finding:
    possible = [each for each in rated if _suits(block, each.proposal)]
    return Finding(
        sentence.start,
        sentence.end,
        sentence.text,
        suggestions=tuple(suggestion(sentence, parts) for parts in combine(sentence, possible)),
        message=explain(Outline(sentence), _words(sentence)),
    )


def _suits(block: Block, proposal: Proposal) -> bool:
    """A list needs a block that can be split, and text that moves must have no marks of its own."""
    if proposal.shape == "list":
        return block.splittable and block.kind != "heading"
    moved = proposal.moved
    return not moved or not any(m.start < moved.end and moved.start < m.end for m in block.marks)
