"""The engine: loaded models, and the questions that can be put to them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

from simplifier.adapt.recipe import corrected_check, with_corrections
from simplifier.audiences import PIPELINES, RECIPES, threshold
from simplifier.checks import KINDS, WORD, read_kinds
from simplifier.checks.meaning import Change, load_meaning
from simplifier.checks.passages import Check
from simplifier.checks.words import check as word_check
from simplifier.errors import InputError
from simplifier.findings import Finding, Suggestion
from simplifier.formats.blocks import Block
from simplifier.models.manifest import ModelFiles
from simplifier.models.parser.base import Parser
from simplifier.models.parser.loading import load_parser
from simplifier.review import document
from simplifier.review.options import Options, read_dialect
from simplifier.review.plain import plain_blocks
from simplifier.review.results import Review, joined
from simplifier.review.survey import Survey, survey
from simplifier.text.edits import Span, check_span


@dataclass(frozen=True)
class Simplifier:
    """``load``, ``analyze``, ``suggest`` and ``compare`` are public.

    Offsets are half-open, in code points.
    """

    files: ModelFiles
    parser: Parser
    words: word_check.WordCheck
    _checks: dict[str, Check] = field(default_factory=dict)

    @classmethod
    def load(cls, pipeline: str = "default", model: str | Path | None = None) -> "Simplifier":
        """Load a pipeline with the shipped model, or with the retrained one in a folder."""
        if pipeline not in PIPELINES:
            raise InputError(
                f"There is no pipeline {pipeline!r}. Choose from {', '.join(PIPELINES)}."
            )
        files = ModelFiles(model)
        stages = with_corrections(import_module(RECIPES[pipeline]).build(files), pipeline, files)
        parser = load_parser(files, pipeline)
        parser.parse(["Dictionaries load on first use, which threads must not race for."])
        return cls(files, parser, word_check.load(files, stages))

    def analyze(
        self,
        text: str,
        audience: str = "general",
        kinds: str | Iterable[str] = (WORD,),
        dialect: str | None = None,
    ) -> list[Finding]:
        """Return what is hard for an audience in a plain text, in order."""
        options = Options(threshold(audience), read_kinds(kinds), read_dialect(dialect))
        return list(self.review_text(text, options).findings)

    def suggest(self, text: str, start: int, end: int) -> list[Suggestion]:
        """Return simpler wordings for a span, hard or not, best first. There may be none."""
        return list(self.inspect([(text, start, end)])[0].suggestions)

    def compare(self, before: str, after: str) -> list[Change]:
        """Return the changes of meaning between two texts. It can miss one."""
        return load_meaning().compare([(before, after)])[0]

    def review(
        self,
        blocks: Sequence[Block],
        options: Options,
        known: Survey | None = None,
        only: Mapping[str, Sequence[Span]] | None = None,
    ) -> Iterator[Review]:
        """The one review, which every interface calls. See ``review.document.review``."""
        return document.review(self._models(options.kinds), blocks, options, known, only)

    def review_text(self, text: str, options: Options, quoted: Iterable[Span] = ()) -> Review:
        """Review a plain text as a document. ``quoted`` are quotations that have no marks."""
        blocks = plain_blocks(text, quoted)
        return joined(text, zip(blocks, self.review([*blocks.values()], options), strict=True))

    def inspect_block(self, block: Block, span: Span, options: Options, known: Survey) -> Finding:
        """Return a finding for any words of a document's block."""
        return document.inspect(self._models(()), block, span, options, known)

    def inspect(self, requests: Sequence[tuple[str, int, int]]) -> list[Finding]:
        """Return a finding for each ``(text, start, end)``. Each text is a document of its own."""
        findings = []
        for text, start, end in requests:
            check_span(text, start, end)
            blocks = plain_blocks(text)
            at = next((at for at, b in blocks.items() if at + len(b.text) > start), 0)
            span, known = Span(start - at, end - at), survey([*blocks.values()], Options())
            finding = self.inspect_block(blocks.get(at, Block("", "")), span, Options(), known)
            findings.append(finding.moved(at))
        return findings

    def _models(self, kinds: Iterable[str]) -> document.Models:
        """The other checks load when they are first asked for."""
        others = [kind for kind in kinds if kind != WORD]
        for kind in others:
            if kind not in self._checks:
                check = import_module(KINDS[kind].module).load(self.files)
                self._checks[kind] = corrected_check(check, self.files)
        syntax = load_parser(self.files) if others else self.parser
        checks = {kind: self._checks[kind] for kind in others}
        return document.Models(self.parser, self.words, syntax, checks)
