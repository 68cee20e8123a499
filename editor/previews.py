"""Changes to a whole document, worked out for the editor to look at before they are saved."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef

from editor.analysis.flags import edit_json, finding_of
from editor.analysis.keeps import Keeps
from editor.analysis.options import options_of
from editor.analysis.words import overlapping, sentence_around
from editor.documents import blocks_with, live_blocks
from editor.models import Block, Document, Flag
from editor.workspace import Workspace, batches
from simplifier.errors import InputError
from simplifier.formats.blocks import OBJECT
from simplifier.review.bulk import together
from simplifier.review.context import Context
from simplifier.review.locks import lock_at
from simplifier.review.options import WORD, Options
from simplifier.review.rules import Rules
from simplifier.site.http.errors import Conflict
from simplifier.text.edits import Edit, Span, before_and_after
from simplifier.text.fitting import fit
from simplifier.text.meaning import meaning_warnings
from simplifier.text.phrases import inflect_like, phrases

MOST_RESULTS = 2000


@dataclass(frozen=True)
class Proposal:
    block: Block
    span: Span
    wording: str = ""
    edits: Sequence[Edit] = ()
    kind: str = WORD

    @property
    def extent(self) -> Span:
        parts: list[Span | Edit] = [self.span, *self.edits]
        return Span(min(part.start for part in parts), max(part.end for part in parts))


def change_everywhere(document: Document, text: str, wording: str, tag: str) -> Iterator[Proposal]:
    """Put ``wording`` for every form of ``text`` that is the same part of speech."""
    options, keeps, wording = options_of(document), Keeps.of(document), _uncased(wording, text)
    tag = tag or _first_tag(document, text)
    for block, flags, spans in _occurrences(document, text):
        rules, kept = _rules(block, options), keeps.spans(block, WORD)
        for span in spans:
            word = overlapping(block.words, span.start, span.end)
            own_tag = word[3] if word and Span(*word[:2]) == span else ""
            in_phrase = word and word[0] <= span.start and span.end <= word[1] and not own_tag
            other_kind = tag and own_tag and tag[:2] != own_tag[:2]
            name = _is_name(block, span) and (tag or text.islower())
            if not (
                in_phrase
                or other_kind
                or name
                or rules.spared(span)
                or any(map(span.overlaps, kept))
            ):
                inflected = inflect_like(
                    wording, text, block.text[span.start : span.end], own_tag, tag
                )
                yield _replacement(block, flags, span, inflected)


def keep_everywhere(document: Document, text: str) -> Iterator[Proposal]:
    for block, _, spans in _occurrences(document, text):
        yield from (Proposal(block, span) for span in spans)


def explain(document: Document, text: str, definition: str) -> list[Proposal]:
    """Put the definition behind the first use: in running text, if there is such a use."""
    options = options_of(document)
    term = options.glossary.get(text)
    definition = (definition or (term.definition if term else "")).removesuffix(".")
    if not definition:
        raise InputError(f"Write a short definition of “{text}”.")
    fallback: list[Proposal] = []
    for block, _, spans in _occurrences(document, text):
        quotations = [lock for lock in _rules(block, options).locks if lock[1] == "quotation"]
        for span in spans:
            addition = f" ({definition})"
            if block.text.startswith(addition, span.end):
                return []
            if lock_at(quotations, span) or _is_name(block, span):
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
            rules = _rules(block, options)
            findings = [finding for finding in findings if not rules.spared(finding.span)]
        for finding in together(block.text, findings, min_confidence):
            best = finding.suggestions[0]
            yield Proposal(block, finding.span, best.text, best.edits, finding.kind)


def preview(document: Document, proposals: Iterable[Proposal]) -> dict[str, Any]:
    """List the proposals, but for one that overlaps the one before."""
    results: list[dict[str, Any]] = []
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
        count, last = count + 1, proposal
        if count <= MOST_RESULTS:
            results.append(_describe(proposal))
    return {"revision": document.revision, "count": count, "results": results}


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
        "left": text[sentence.start : extent.start],
        "before": before,
        "after": after,
        "right": text[extent.end : sentence.end],
    }


def _replacement(block: Block, flags: Iterable[Flag], span: Span, wording: str) -> Proposal:
    fitted = fit(block.text, span.start, span.end, wording)
    for flag in flags:  # The engine's own edits may also mend a preposition.
        for suggestion in flag.suggestions if flag.span == span else ():
            if suggestion["text"] == fitted.text:
                return Proposal(block, span, fitted.text, flag.edits_of(suggestion))
    return Proposal(block, span, fitted.text, fitted.edits)


def _uncased(wording: str, text: str) -> str:
    """Take from a wording the capitals that it has only because the text that it replaces does."""
    if text.isupper() and wording.isupper():
        return wording.lower()
    if text.istitle() and " " in text and wording.istitle():
        return wording.lower()
    if text[0].isupper() and not wording[:2].isupper():
        return wording[0].lower() + wording[1:]
    return wording


def _first_tag(document: Document, text: str) -> str:
    for block, _, _ in _occurrences(document, text):
        for start, end, _, tag, *_ in block.words:
            if block.text[start:end].lower() == text.lower():
                return tag
    return ""


def _rules(block: Block, options: Options) -> Rules:
    return Rules.of(block.content, Context(**block.context), options)


def _is_name(block: Block, span: Span) -> bool:
    """Whether the span has a capital in mid-sentence, and the model took it for no common word."""
    sentence = overlapping(block.sentences, span.start, span.end)
    return (
        sentence is not None
        and sentence[0] < span.start
        and block.text[span.start : span.end].istitle()
        and not overlapping(block.words, span.start, span.end)
    )


def _occurrences(document: Document, text: str) -> Iterator[tuple[Block, list[Flag], list[Span]]]:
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
