"""Have the parts of blocks that need it reviewed. Nothing here touches the database."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from editor.analysis.flags import flag_from
from editor.analysis.statistics import Tally, tally
from editor.analysis.words import overlapping, sentence_entry, unanalysed, word_entry
from editor.models import Block, Flag
from simplifier.adapt.shipped import shipped_fingerprint
from simplifier.checks import WORD
from simplifier.review.context import Context
from simplifier.review.options import Options
from simplifier.review.results import Review
from simplifier.review.rules import Rules
from simplifier.review.survey import Survey
from simplifier.site.models import ModelVersion

if TYPE_CHECKING:
    from simplifier.pipeline import Simplifier


@dataclass
class Result:
    """What was learned of one block: newly analysed sentences, their words and their flags.

    ``basis`` and ``context`` are what the review rested on.
    """

    sentences: list[list[Any]] = field(default_factory=list)
    words: list[list[Any]] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)
    basis: str = ""
    context: dict[str, Any] | None = None
    original_tally: Tally | None = None

    @classmethod
    def of(cls, review: Review, version: ModelVersion) -> "Result":
        text = review.block.text
        return cls(
            [sentence_entry(text, span) for span in review.sentences],
            [word_entry(word) for word in review.words],
            [flag_from(finding, text, review.sentences, version) for finding in review.findings],
        )

    def merge_into(self, block: Block, flags: Sequence[Flag]) -> list[Flag]:
        """Replace what the block knew of these sentences, or on a new basis of all of them.

        Return its flags. One that is found again keeps its id.
        """
        whole = self.basis != block.basis

        def stays(start: int, end: int) -> bool:
            return not whole and not overlapping(self.sentences, start, end)

        block.sentences = sorted([s for s in block.sentences if stays(*s[:2])] + self.sentences)
        block.words = sorted([word for word in block.words if stays(*word[:2])] + self.words)
        block.basis = self.basis
        merged = {flag.place: flag for flag in flags if stays(flag.start, flag.end)}
        ids = {flag.place: flag.pk for flag in flags}
        for flag in map(copy, self.flags):
            flag.pk = ids.get(flag.place)
            merged[flag.place] = flag
        return [merged[place] for place in sorted(merged)]

    def tally(self) -> Tally:
        return tally(self.sentences, self.words, self.flags)


@dataclass(frozen=True)
class Examiner:
    engine: "Simplifier"
    version: ModelVersion
    pipeline: str
    options: Options

    def examine(self, rows: Sequence[Block]) -> dict[str, Result]:
        """Review each block's changed sentences, or all of it if what it rests on has changed."""
        blocks = [row.content for row in rows]
        known = known_survey(rows, self.options)
        bases = {
            b.id: self._basis(Rules.of(b, known.context(b), self.options), known) for b in blocks
        }
        only = {row.key: unanalysed(row) for row in rows if row.basis == bases[row.key]}
        results = {
            review.block.id: Result.of(review, self.version)
            for review in self.engine.review(blocks, self.options, known, only)
        }
        for row in rows:
            results[row.key].basis, results[row.key].context = bases[row.key], row.context
        self._tally_originals(rows, results, known)
        return results

    def _basis(self, rules: Rules, known: Survey) -> str:
        """A digest of the model, and one of all else that decides a block's findings."""
        block, options = rules.block, self.options
        locks = [(block.text[span.start : span.end], reason) for span, reason in rules.locks]
        terms = {(t.phrase, t.rule, t.replacement, t.definition) for _, t in rules.terms}
        facts = json.dumps(known.context(block).facts, sort_keys=True)
        shape = block.kind, block.splittable
        model = digest(self.pipeline, self.version.pk, shipped_fingerprint(), options.kinds)
        rest = digest(options.threshold, known.dialect, locks, sorted(terms), facts, shape)
        return f"{model} {rest}"

    def _tally_originals(
        self, rows: Iterable[Block], results: dict[str, Result], known: Survey
    ) -> None:
        """Count each block as it was uploaded. One that has been edited is counted once a model."""
        edited = []
        for row in rows:
            result = results[row.key]
            counted = row.original_tally and row.basis.split()[:1] == result.basis.split()[:1]
            if not row.revision and result.basis != row.basis:
                result.original_tally = result.tally()
            elif row.revision and not counted and (original := row.original_content):
                edited.append(original)
        # Words are rated for any kinds, and a count needs no suggestions for them.
        options = replace(self.options, kinds=tuple(k for k in self.options.kinds if k != WORD))
        for review in self.engine.review(edited, options, known) if edited else ():
            results[review.block.id].original_tally = Result.of(review, self.version).tally()


def known_survey(rows: Iterable[Block], options: Options) -> Survey:
    """What the last survey of their document said of these blocks."""
    return Survey(options.dialect or "en-US", {row.key: Context(**row.context) for row in rows})


def digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:24]
