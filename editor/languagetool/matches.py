"""Findings as LanguageTool's matches."""

from collections.abc import Iterable, Iterator
from typing import Any

from editor.languagetool.markup import Prose, utf16_length
from simplifier.text.edits import Edit, apply_edits

CONTEXT = 40
CATEGORY = {"id": "PLAIN_ENGLISH", "name": "Plain English"}
HARD_WORD = {"id": "SIMPLIFIER_HARD_WORD", "description": "A word that readers may find hard"}
GLOSSARY = {"id": "SIMPLIFIER_GLOSSARY", "description": "A word that your glossary lists"}


def matches(prose: Prose, findings: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """A match is one span, so it widens to take in a repair such as a/an.

    Where that would take in markup or the match before, those suggestions are left out.
    """
    free = 0
    for finding in findings:
        batches = [[Edit(**edit) for edit in s["edits"]] for s in finding["suggestions"]]
        word = Edit(finding["start"], finding["end"], "")
        inside = [b for b in batches if word.start <= b[0].start and b[-1].end <= word.end]
        for chosen in (batches, inside):
            edits = [word, *(edit for batch in chosen for edit in batch)]
            start, end = min(edit.start for edit in edits), max(edit.end for edit in edits)
            if start >= free and (offset := prose.locate(start, prose.text[start:end])) is not None:
                yield _match(prose.text, finding, start, end, chosen) | {"offset": offset}
                free = end
                break


def _match(
    text: str, finding: dict[str, Any], start: int, end: int, batches: list[list[Edit]]
) -> dict[str, Any]:
    old, left = text[start:end], text[max(0, start - CONTEXT) : start]
    shifted = [[Edit(e.start - start, e.end - start, e.text) for e in batch] for batch in batches]
    return {
        "message": _message(finding, bool(batches)),
        "shortMessage": "Glossary" if finding["glossary"] else "Hard word",
        "length": utf16_length(old),
        "sentence": finding["sentence"],
        "replacements": [{"value": apply_edits(old, batch)} for batch in shifted],
        "context": {
            "text": (left + text[start : end + CONTEXT]).replace("\n", " "),
            "offset": utf16_length(left),
            "length": utf16_length(old),
        },
        "type": {"typeName": "Hint"},
        "rule": {
            **(GLOSSARY if finding["glossary"] else HARD_WORD),
            "issueType": "style",
            "category": CATEGORY,
        },
    }


def _message(finding: dict[str, Any], replaceable: bool) -> str:
    word, definition = f"“{finding['text']}”", finding["definition"]
    problem = (
        f"Your glossary lists {word}." if finding["glossary"] else f"{word} may be hard to read."
    )
    if replaceable:
        return f"{problem} Try a simpler wording."
    return f"{problem} You could explain it" + (
        f": {definition.rstrip('.')}." if definition else "."
    )
