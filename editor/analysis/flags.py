"""Flags as the engine gives them, as they are stored, and as clients see them."""

from typing import Any

from editor.models import Flag
from simplifier.findings import Finding, Suggestion
from simplifier.site.models import ModelVersion
from simplifier.text.edits import Edit
from simplifier.text.fitting import fit
from simplifier.text.meaning import meaning_warnings


def flag_from(finding: Finding, shift: int, version: ModelVersion) -> Flag:
    """``shift`` is where the text that the engine saw starts in the block."""
    return Flag(
        start=finding.start + shift,
        end=finding.end + shift,
        text=finding.text,
        tag=finding.tag,
        difficulty=float(finding.difficulty),
        definition=finding.definition or "",
        suggestions=[stored(s, finding.start, finding.text, "model") for s in finding.suggestions],
        model_version=version,
    )


def stored(suggestion: Suggestion, start: int, text: str, source: str) -> dict[str, Any]:
    """A suggestion for the ``text`` at ``start``, in a form that holds wherever that moves."""
    return {
        "text": suggestion.text,
        "confidence": round(float(suggestion.confidence), 3),
        "source": source,
        "warnings": meaning_warnings(text, suggestion.text),
        "edits": [[edit.start - start, edit.end - start, edit.text] for edit in suggestion.edits],
    }


def edits_of(flag: Flag, suggestion: dict[str, Any]) -> list[Edit]:
    return [Edit(flag.start + a, flag.start + b, text) for a, b, text in suggestion["edits"]]


def edit_json(edit: Edit) -> dict[str, Any]:
    return {"start": edit.start, "end": edit.end, "text": edit.text}


def own_suggestion(text: str, start: int, end: int, wording: str) -> dict[str, Any]:
    suggestion = fit(text, start, end, wording)
    edits = [edit_json(edit) for edit in suggestion.edits]
    return {**stored(suggestion, start, text[start:end], "own"), "edits": edits}


def finding_json(flag: Flag, locked: str | None = None) -> dict[str, Any]:
    return {
        "start": flag.start,
        "end": flag.end,
        "text": flag.text,
        "difficulty": flag.difficulty,
        "tag": flag.tag,
        "definition": flag.explanation or flag.definition or None,
        "glossary": flag.rule or None,
        "locked": locked,
        "suggestions": [
            {**suggestion, "edits": [edit_json(edit) for edit in edits_of(flag, suggestion)]}
            for suggestion in flag.offered
        ],
    }


def flag_json(flag: Flag, block: str) -> dict[str, Any]:
    return {"id": flag.pk, "block": block, **finding_json(flag)}
