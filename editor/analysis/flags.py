"""Findings as they are stored, and as clients see them."""

from collections.abc import Sequence
from typing import Any

from editor.analysis.words import percent
from editor.models import Flag
from simplifier.checks import WORD
from simplifier.findings import Finding, Suggestion
from simplifier.review.grades import grade_gain
from simplifier.site.models import ModelVersion
from simplifier.text.edits import Edit, Span, before_and_after
from simplifier.text.meaning import meaning_warnings


def flag_from(
    finding: Finding, text: str, sentences: Sequence[Span], version: ModelVersion | None
) -> Flag:
    """Its suggestions and context are counted from its start, so they hold wherever it moves."""
    local, context = finding.moved(-finding.start), finding.context or finding.span
    sentence = next((span for span in sentences if finding.start < span.end), None)
    graded = sentence if finding.kind != WORD else None
    return Flag(
        kind=finding.kind,
        message=finding.message,
        start=finding.start,
        end=finding.end,
        context=[context.start - finding.start, context.end - finding.start],
        text=finding.text,
        tag=finding.tag,
        difficulty=percent(finding.difficulty) / 100,
        definition=finding.definition or "",
        rule=finding.rule,
        locked=finding.locked or "",
        suggestions=[
            suggestion_json(text, each, graded) | {"edits": _lists(moved.edits)}
            for each, moved in zip(finding.suggestions, local.suggestions, strict=True)
        ],
        model_version=version,
    )


def finding_of(flag: Flag) -> Finding:
    """As much of the finding as says whether its suggestions can be applied."""
    suggestions = (
        Suggestion(s["text"], s["confidence"], tuple(flag.edits_of(s)), bulk=s["bulk"])
        for s in flag.suggestions
    )
    return Finding(flag.start, flag.end, flag.text, suggestions=tuple(suggestions), kind=flag.kind)


def suggestion_json(
    text: str, suggestion: Suggestion, sentence: Span | None = None
) -> dict[str, Any]:
    """Given its ``sentence``, this also says what the suggestion gains."""
    around = [sentence] if sentence else []
    return {
        "text": suggestion.text,
        "label": suggestion.label,
        "confidence": round(float(suggestion.confidence), 3),
        "source": suggestion.source,
        "bulk": suggestion.bulk,
        "grade_gain": sentence and grade_gain(text, sentence, suggestion.edits),
        "warnings": meaning_warnings(*before_and_after(text, suggestion.edits, around)),
        "edits": [edit_json(edit) for edit in suggestion.edits],
    }


def edit_json(edit: Edit) -> dict[str, Any]:
    return {"start": edit.start, "end": edit.end, "text": edit.text}


def finding_json(flag: Flag) -> dict[str, Any]:
    start, end = flag.extent
    return {
        "kind": flag.kind,
        "message": flag.message,
        "start": flag.start,
        "end": flag.end,
        "context": {"start": start, "end": end},
        "text": flag.text,
        "difficulty": flag.difficulty,
        "tag": flag.tag,
        "definition": flag.definition or None,
        "glossary": flag.rule or None,
        "locked": flag.locked or None,
        "suggestions": [
            {**suggestion, "edits": [edit_json(edit) for edit in flag.edits_of(suggestion)]}
            for suggestion in flag.suggestions
        ],
    }


def flag_json(flag: Flag, block: str) -> dict[str, Any]:
    return {"id": flag.pk, "block": block, **finding_json(flag)}


def _lists(edits: Sequence[Edit]) -> list[list[Any]]:
    return [[edit.start, edit.end, edit.text] for edit in edits]
