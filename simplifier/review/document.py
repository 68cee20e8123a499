"""Review a document: parse its blocks, run the checks, and apply the rules."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from simplifier.checks import KINDS, WORD
from simplifier.checks.passages import Check, Passage
from simplifier.checks.words.check import WordCheck
from simplifier.findings import Finding
from simplifier.formats.blocks import Block
from simplifier.models.parser.base import Parser
from simplifier.review.glossary import advise, flagged_terms
from simplifier.review.options import Options
from simplifier.review.results import RatedWord, Review
from simplifier.review.rules import REPEATED, Rules
from simplifier.review.survey import Survey, survey
from simplifier.text.edits import Span
from simplifier.text.grouping import in_groups
from simplifier.text.language import is_foreign
from simplifier.text.tokens import Sentence, find_target

GROUP_CHARACTERS = 10_000
OVERLAPPED_GROUPS = 2


@dataclass(frozen=True)
class Models:
    """The ``others`` read dependencies, which a paper's ``parser`` lacks and ``syntax`` gives."""

    parser: Parser
    words: WordCheck
    syntax: Parser
    others: Mapping[str, Check]


def review(
    models: Models,
    blocks: Sequence[Block],
    options: Options,
    known: Survey | None = None,
    only: Mapping[str, Sequence[Span]] | None = None,
) -> Iterator[Review]:
    """Yield each block's review, in order.

    To review a part of a document, give the survey of the whole as ``known``. ``only`` narrows
    the blocks that it names to some of their sentences.
    """
    reviewer = _Reviewer(models, options, known or survey(blocks, options), only or {})
    groups = in_groups(blocks, GROUP_CHARACTERS, lambda block: len(block.text))
    # The encoder releases the GIL, so one group's Python runs beside another's encoder pass.
    with ThreadPoolExecutor(OVERLAPPED_GROUPS) as threads:
        for reviews in threads.map(reviewer.review, groups):
            yield from reviews


def inspect(models: Models, block: Block, span: Span, options: Options, known: Survey) -> Finding:
    """A word finding for a span, hard or not, widened to whole words."""
    reviewer = _Reviewer(models, options, known, {})
    [sentences] = models.parser.parse([block.text])
    target = find_target(sentences, span.start, span.end)
    [finding] = models.words.inspect([(reviewer.passage(block, sentences, WORD), target)])
    return reviewer.settle(finding, Rules.of(block, known.context(block), options))


@dataclass(frozen=True)
class _Reviewer:
    models: Models
    options: Options
    survey: Survey
    only: Mapping[str, Sequence[Span]]

    def review(self, blocks: Sequence[Block]) -> list[Review]:
        rules = [Rules.of(block, self.survey.context(block), self.options) for block in blocks]
        parsed = self._parse(self.models.parser, blocks)
        passages = [self.passage(b, s, WORD) for b, s in zip(blocks, parsed, strict=True)]
        rated = self.models.words.rate(passages)
        passages = [replace(p, words=words) for p, words in zip(passages, rated, strict=True)]
        listed = [self._listed(*pair) for pair in zip(passages, rules, strict=True)]
        found = self._others(passages)
        if WORD in self.options.kinds:
            for findings, terms, words in zip(
                found, listed, self.models.words(passages), strict=True
            ):
                findings += [*terms, *(word for word in words if _apart(word.span, terms))]
        return [self._result(*each) for each in zip(passages, rules, listed, found, strict=True)]

    def passage(self, block: Block, sentences: Sequence[Sentence], kind: str) -> Passage:
        facts = self.survey.context(block).facts.get(kind)
        return Passage(block, sentences, facts, self.survey.dialect, (), self.options.threshold)

    def settle(self, finding: Finding, rules: Rules) -> Finding:
        if finding.kind != WORD:
            return rules.apply(finding)
        advised = advise(finding, rules.block.text, self.options.glossary)
        return rules.apply(advised, self.models.words.stages.calibrated)

    def _parse(self, parser: Parser, blocks: Sequence[Block]) -> list[list[Sentence]]:
        return parser.parse_within([b.text for b in blocks], [self._wanted(b) for b in blocks])

    def _wanted(self, block: Block) -> Sequence[Span]:
        if block.kind == "code" or is_foreign(block.text):
            return ()
        return self.only.get(block.id, [Span(0, len(block.text))])

    def _listed(self, passage: Passage, rules: Rules) -> list[Finding]:
        """A finding for each use of a term that the glossary flags."""
        uses = list(flagged_terms(passage.sentences, rules.terms))
        findings = self.models.words.inspect([(passage, t) for _, t in uses]) if uses else []
        return [
            replace(finding, difficulty=1.0)
            if finding.span == span  # Otherwise the parser cuts its words in other places.
            else Finding(span.start, span.end, passage.block.text[span.start : span.end])
            for (span, _), finding in zip(uses, findings, strict=True)
        ]

    def _others(self, passages: Sequence[Passage]) -> list[list[Finding]]:
        found: list[list[Finding]] = [[] for _ in passages]
        parsed = [passage.sentences for passage in passages]
        if self.models.syntax is not self.models.parser:
            parsed = [*self._parse(self.models.syntax, [passage.block for passage in passages])]
        for kind, check in self.models.others.items():
            given = [
                replace(self.passage(passage.block, sentences, kind), words=passage.words)
                for passage, sentences in zip(passages, parsed, strict=True)
            ]
            for findings, more in zip(found, check(given), strict=True):
                findings += [replace(finding, kind=kind) for finding in more]
        return found

    def _result(
        self, passage: Passage, rules: Rules, listed: Sequence[Finding], found: Sequence[Finding]
    ) -> Review:
        flagged = [finding for finding in found if finding.kind == WORD] or listed
        findings = [self.settle(each, rules) for each in found if not rules.keeps(each)]
        answered = {each.span for each in findings if each.kind == WORD and each.suggestions}
        findings = [each for each in findings if each.kind == WORD or each.span not in answered]
        return Review(
            passage.block,
            tuple(Span(sentence.start, sentence.end) for sentence in passage.sentences),
            tuple(sorted(self._words(passage, rules, flagged), key=lambda word: word.start)),
            tuple(sorted(findings, key=lambda each: (each.start, list(KINDS).index(each.kind)))),
        )

    def _words(
        self, passage: Passage, rules: Rules, flagged: Sequence[Finding]
    ) -> Iterator[RatedWord]:
        """The rated words, but for those that a finding takes together."""
        targets = [target for target, _ in passage.words]
        spans = [Span(target.start, target.end) for target in targets]
        levels = dict(zip(spans, self.models.words.levels(targets), strict=True))
        for f in flagged:
            level = max((levels[span] for span in spans if span.overlaps(f.span)), default=0)
            yield RatedWord(
                f.start, f.end, f.difficulty, f.lemma, f.tag, level, rules.spared(f.span)
            )
        for span, (target, difficulty) in zip(spans, passage.words, strict=True):
            if _apart(span, flagged):
                passed_over = WORD in self.options.kinds and difficulty >= passage.threshold
                spared = rules.spared(span) or (REPEATED if passed_over else "")
                word = difficulty, target.lemma, target.head.tag, levels[span], spared
                yield RatedWord(span.start, span.end, *word)


def _apart(span: Span, findings: Sequence[Finding]) -> bool:
    return not any(span.overlaps(finding.span) for finding in findings)
