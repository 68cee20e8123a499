"""Candidates from PPDB or SimplePPDB, with their pair features (Kriz et al., section 4)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from simplifier.models.rule_formats import Row
from simplifier.models.rules import Rules
from simplifier.papers.shared.sources import Source
from simplifier.stages import Candidate, RuleScores
from simplifier.text.inflection import BASE_TAGS, base_form, inflect, pos_of
from simplifier.text.tokens import Target

_PHRASE_HEADS = {"NP": "NN", "NX": "NN", "VP": "VB", "ADJP": "JJ", "ADVP": "RB"}
_WORDS = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")


@dataclass(frozen=True)
class Paraphrases(Source):
    """``details`` is a second store, which adds its features to the pairs that it also has."""

    store: Rules
    details: Rules | None = None

    def propose(self, target: Target) -> Iterator[Candidate]:
        """Our own table holds lemmas and PPDB holds inflected words, so look up both."""
        for source in dict.fromkeys((target.word, target.lemma)):
            more = {r.output: r for r in self.details.rules(source)} if self.details else {}
            for rule in sorted(self.store.rules(source), key=lambda r: -(r.paraphrase_score or 0)):
                if _WORDS.fullmatch(rule.output) and (text := _wording(rule, target)):
                    yield Candidate(text, rule=_scores(rule, more.get(rule.output, rule)))


def _wording(rule: Row, target: Target) -> str | None:
    """The rule's output as it would stand, or ``None`` if the rule is about another word."""
    label = re.split(r"[/\\]", rule.category)[0]
    category, tag = _PHRASE_HEADS.get(label, label), target.head.tag
    if len(target.tokens) == 1 and label != "X" and pos_of(category) != pos_of(tag):
        return None
    if rule.source == target.lemma:
        return inflect(base_form(rule.output, category), tag)
    if label in BASE_TAGS:  # "found" as a base form is not the past of "find".
        return None
    return inflect(base_form(rule.output, tag), tag)


def _scores(rule: Row, details: Row) -> RuleScores:
    pairs = zip(rule[3:], details[3:], strict=True)
    return RuleScores(*(other if own is None else own for own, other in pairs))
