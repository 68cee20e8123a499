"""Changes to a whole document, worked out for the editor to look at before they are saved."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef

from editor.analysis.flags import edit_json, finding_of
from editor.analysis.options import options_of, rules_of
from editor.analysis.words import overlapping, sentence_around
from editor.documents import blocks_with, live_blocks
from editor.models import Block, Document, Flag
from editor.workspace import Workspace, batches
from simplifier.checks import WORD
from simplifier.errors import InputError
from simplifier.formats.blocks import OBJECT
from simplifier.review.bulk import together
from simplifier.site.http.errors import Conflict
from simplifier.text.edits import Edit, Span, before_and_after
from simplifier.text.meaning import meaning_warnings
from simplifier.text.phrases import phrases

MOST_RESULTS = 2000


@dataclass(frozen=True)
class Proposal:
    block: Block
    span: Span
    wording: str = ""
    edits: Sequence[Edit] = ()
    kind: str = WORD
    doubt: str = ""
    """Why it should not be made without a look, if so."""

    @property
    def extent(self) -> Span:
        parts: list[Span | Edit] = [self.span, *self.edits]
        return Span(min(part.start for part in parts), max(part.end for part in parts))


def keep_everywhere(document: Document, text: str) -> Iterator[Proposal]:
    for block, _, spans in occurrences(document, text):
        yield from (Proposal(block, span) for span in spans)


def explain(document: Document, text: str, definition: str) -> list[Proposal]:
    """Put the definition behind the first use: in running text, if there is such a use."""
    options = options_of(document)
    term = options.glossary.get(text)
    definition = (definition or (term.definition if term else "")).removesuffix(".")
    if not definition:
        raise InputError(f"Write a short definition of “{text}”.")
    fallback: list[Proposal] = []
    for block, _, spans in occurrences(document, text):
        rules = rules_of(block, options)
        for span in spans:
            addition = f" ({definition})"
            if block.text.startswith(addition, span.end):
                return []
            if rules.quotes(span) or _is_name(block, span):
                continue
            wording = block.text[span.start : span.end] + addition
            proposal = [Proposal(block, span, wording, [Edit(span.end, span.end, addition)])]
            possessive = block.text[span.end : span.end + 1] in ("'", "’")
            if block.content.kind != "heading" and not possessive:
                return proposal
            fallback = fallback or proposal
    return fallback


def accept_confident(
    document: Document, min_confidence: float, kinds: Collection[str]
) -> Iterator[Proposal]:
    sure = Flag.objects.filter(suggestions__0__confidence__gte=min_confidence, block=OuterRef("pk"))
    likely = live_blocks(document).filter(Exists(sure)).values_list("key", flat=True)
    options = options_of(document)
    for block, flags in _with_flags(document, likely):
        findings = [finding_of(flag) for flag in flags if flag.active and flag.kind in kinds]
        if block.pending:  # Its locks and the glossary may be newer than its flags.
            rules = rules_of(block, options)
            findings = [finding for finding in findings if not rules.spared(finding.span)]
        for finding in together(block.text, findings, min_confidence):
            best = finding.suggestions[0]
            yield Proposal(block, finding.span, best.text, best.edits, finding.kind)


def preview(document: Document, proposals: Iterable[Proposal]) -> dict[str, Any]:
    """List the proposals, but for one that overlaps the one before. The doubtful stand apart."""
    results: list[dict[str, Any]] = []
    doubtful: list[dict[str, Any]] = []
    count, last = 0, None
    for proposal in proposals:
        if proposal.block.revision > document.revision:
            raise Conflict("Someone changed one of these places just now. Try again.")
        if (
            last
            and last.block.key == proposal.block.key
            and last.extent.end > proposal.extent.start
        ):
            continue
        count, last = count + (not proposal.doubt), proposal
        if len(listed := doubtful if proposal.doubt else results) < MOST_RESULTS:
            listed.append(_describe(proposal))
    return {"revision": document.revision, "count": count, "results": results, "doubtful": doubtful}


def _describe(proposal: Proposal) -> dict[str, Any]:
    text, span, extent = proposal.block.text, proposal.span, proposal.extent
    sentence = sentence_around(proposal.block, extent.start, extent.end)
    before, after = before_and_after(text, proposal.edits, [span])
    return {
        "block": proposal.block.key,
        "kind": proposal.kind,
        "start": span.start,
        "end": span.end,
        "text": text[span.start : span.end],
        "wording": proposal.wording,
        "edits": [edit_json(edit) for edit in proposal.edits],
        "warnings": meaning_warnings(before, after),
        "doubt": proposal.doubt,
        "left": text[sentence.start : extent.start],
        "before": before,
        "after": after,
        "right": text[extent.end : sentence.end],
    }


def _is_name(block: Block, span: Span) -> bool:
    """Whether the span has a capital in mid-sentence, and the model took it for no common word."""
    sentence = overlapping(block.sentences, span.start, span.end)
    return (
        sentence is not None
        and sentence[0] < span.start
        and block.text[span.start : span.end].istitle()
        and not overlapping(block.words, span.start, span.end)
    )


def occurrences(document: Document, text: str) -> Iterator[tuple[Block, list[Flag], list[Span]]]:
    if OBJECT in text:
        raise InputError("Choose words without an image, code or field among them.")
    wanted = phrases([text])
    for block, flags in _with_flags(document, blocks_with(document, text)):
        if block.content.editable:
            yield block, flags, [span for span, _ in wanted.find(block.text)]


def _with_flags(document: Document, keys: Iterable[str]) -> Iterator[tuple[Block, list[Flag]]]:
    """Load a few blocks at a time, so that a long document is never in memory whole."""
    for batch in batches(keys):
        workspace = Workspace(document)
        for block in workspace.load(live_blocks(document).filter(key__in=batch)):
            yield block, workspace.flags[block.key]
