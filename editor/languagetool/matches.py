"""Findings as LanguageTool's matches.

A program may apply the first replacement of every match. So matches that have replacements never
overlap, words are served first, and a rewrite of a sentence is only ever shown in the message.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from editor.languagetool.markup import Prose, utf16_length
from editor.languagetool.rules import CATEGORY, rule_of
from simplifier.audiences import threshold
from simplifier.checks import KINDS, WORD
from simplifier.text.edits import Edit, Span, apply_edits, before_and_after

CONTEXT = 40
LONGEST_PHRASE = 8
"""In words. A suggestion that reaches over more, or over its whole sentence, is a rewrite."""

Finding = dict[str, Any]
Batch = list[Edit]


def matches(prose: Prose, findings: Iterable[Finding], picky: bool) -> list[dict[str, Any]]:
    """Only a ``picky`` request gets replacements for the kinds that are never applied in bulk."""
    taken, found = bytearray(len(prose.text)), []
    for finding in sorted(findings, key=_precedence):
        for span, batches in _offers(prose.text, finding, picky):
            old = prose.text[span.start : span.end]
            if any(taken[span.start : span.end]) or prose.locate(span.start, old) is None:
                continue
            taken[span.start : span.end] = b"\1" * len(old)
            found.append(_match(prose, finding, span, batches))
            break
        else:
            if not KINDS[finding["kind"]].bulk:
                found.append(_match(prose, finding, Span(finding["start"], finding["end"]), []))
    return sorted(filter(None, found), key=lambda match: (match["offset"], match["length"]))


def _precedence(finding: Finding) -> tuple[bool, bool, int, int]:
    bulk = KINDS[finding["kind"]].bulk
    return not bulk, _is_picky(finding), 0 if bulk else len(finding["text"]), finding["start"]


def _is_picky(finding: Finding) -> bool:
    """Whether only the picky level flags it. The browser add-on hides these by itself."""
    return finding["kind"] == WORD and finding["difficulty"] < threshold("general")


def _offers(text: str, finding: Finding, picky: bool) -> Iterator[tuple[Span, list[Batch]]]:
    """A match is one span. It may widen to take in a repair such as a/an, or else go without."""
    own, bulk = Span(finding["start"], finding["end"]), KINDS[finding["kind"]].bulk
    batches = [
        _edits(suggestion)
        for suggestion in finding["suggestions"]
        if bulk or (picky and _mends_a_phrase(text, finding, suggestion))
    ]
    inside = [b for b in batches if own.start <= b[0].start and b[-1].end <= own.end]
    for chosen in (batches, inside):
        if chosen or bulk:
            start = min([own.start, *(batch[0].start for batch in chosen)])
            yield Span(start, max([own.end, *(batch[-1].end for batch in chosen)])), chosen


def _mends_a_phrase(text: str, finding: Finding, suggestion: dict[str, Any]) -> bool:
    own = Span(finding["start"], finding["end"])
    before, after = before_and_after(text, _edits(suggestion), [own])
    is_rewrite = len(before.split()) > min(LONGEST_PHRASE, len(finding["sentence"].split()) - 1)
    return not (is_rewrite or "\n" in after or suggestion["warnings"])


def _edits(suggestion: dict[str, Any]) -> Batch:
    return [Edit(**edit) for edit in suggestion["edits"]]


def _match(
    prose: Prose, finding: Finding, span: Span, batches: list[Batch]
) -> dict[str, Any] | None:
    text, start, end, rule = prose.text, span.start, span.end, rule_of(finding)
    if (extent := prose.extent(start, end)) is None:
        return None
    old, left = text[start:end], text[max(0, start - CONTEXT) : start]
    shifted = [[Edit(e.start - start, e.end - start, e.text) for e in batch] for batch in batches]
    return {
        "message": f"{finding['message']} {_advice(text, finding, bool(batches))}".strip(),
        "shortMessage": rule.title,
        "offset": extent[0],
        "length": extent[1],
        "sentence": finding["sentence"],
        "replacements": [{"value": apply_edits(old, batch)} for batch in shifted],
        "context": {
            "text": (left + text[start : end + CONTEXT]).replace("\n", " "),
            "offset": utf16_length(left),
            "length": utf16_length(old),
        },
        "type": {"typeName": "Hint"},
        "rule": {
            "id": rule.id,
            "description": rule.description,
            "issueType": "style",
            "category": CATEGORY,
            "tags": ["picky"] if _is_picky(finding) else [],
        },
    }


def _advice(text: str, finding: Finding, replaceable: bool) -> str:
    if finding["kind"] == WORD:
        if replaceable:
            return "Try a simpler wording."
        definition = finding["definition"]
        return "You could explain it" + (f": {definition.rstrip('.')}." if definition else ".")
    if replaceable or not finding["suggestions"]:
        return ""
    own = Span(finding["start"], finding["end"])
    wording = before_and_after(text, _edits(finding["suggestions"][0]), [own])[1].strip()
    return f"Try: “{wording}”" if wording else "Try leaving it out."
