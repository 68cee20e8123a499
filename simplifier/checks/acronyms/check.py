"""Acronyms that a document never spells out, or uses before it does."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from simplifier.checks.acronyms.uses import long_form_in, names_by_initials, uses
from simplifier.checks.passages import Check, Passage
from simplifier.findings import Finding, Suggestion
from simplifier.formats.blocks import Block
from simplifier.models.manifest import ModelFiles
from simplifier.text.edits import Edit, Span
from simplifier.text.fitting import STARTS_SENTENCE, fit


def survey(blocks: Sequence[Block], glossary: Mapping[str, str]) -> dict[str, dict[str, list[str]]]:
    """For the block of each first use: the acronym, why it is flagged, and its long form."""
    first: dict[str, tuple[str, str | None]] = {}
    spelled: dict[str, str] = {}
    for block in sorted(blocks, key=lambda block: block.part != "body"):
        for acronym, _, long_form in uses(block.text) if block.kind != "code" else ():
            if long_form is not None and not spelled.get(acronym):
                spelled[acronym] = long_form
            if long_form is not None or block.kind != "heading":
                first.setdefault(acronym, (block.id, long_form))
    named = cache(lambda: names_by_initials(b.text for b in blocks if b.kind != "heading"))
    facts: dict[str, dict[str, list[str]]] = {}
    for acronym, (block_id, long_form) in first.items():
        if long_form is None:
            listed = long_form_in(acronym, glossary.get(acronym, "").rstrip("."), whole=True)
            reason = "later" if acronym in spelled else "never"
            known = spelled.get(acronym) or listed or named().get(acronym, "")
            facts.setdefault(block_id, {})[acronym] = [reason, known]
    return facts


def load(files: ModelFiles) -> Check:
    return lambda passages: map(_findings, passages)


def _findings(passage: Passage) -> Iterator[Finding]:
    waiting, text = dict(passage.facts or {}), passage.block.text
    for acronym, span, _ in uses(text) if waiting else ():
        if acronym not in waiting:
            continue
        reason, long_form = waiting.pop(acronym)
        if any(each.start <= span.start and span.end <= each.end for each in passage.sentences):
            yield Finding(
                span.start,
                span.end,
                text[span.start : span.end],
                suggestions=_spelling_out(text, span, acronym, long_form),
                definition=long_form or None,
                lemma=acronym,
                message=f"“{acronym}” is used before it is spelled out. Spell it out here."
                if reason == "later"
                else f"“{acronym}” is never spelled out. Say what it stands for.",
            )


def _spelling_out(text: str, span: Span, acronym: str, long_form: str) -> tuple[Suggestion, ...]:
    if not long_form or text[span.end : span.end + 1] in ("'", "’", "-", "/"):
        return ()
    written = text[span.start : span.end]
    if written != acronym and not long_form.endswith("s"):
        long_form += "s"
    elif written == acronym and long_form.islower() and re.search("[^sui]s$", long_form):
        long_form = long_form[:-1]
    if STARTS_SENTENCE.search(text[max(0, span.start - 3) : span.start].replace("(", " x")):
        long_form = long_form[0].upper() + long_form[1:]
    wording = f"{long_form} ({written})"
    article = fit(text, span.start, span.start, long_form).edits[:-1]
    edits = (Edit(span.start, span.start, f"{long_form} ("), Edit(span.end, span.end, ")"))
    return (Suggestion(wording, 0.9, (*(e for e in article if e.end < span.start), *edits)),)
