"""The meaning check on machine rewrites whose errors people marked (Wu and Arase 2025)."""

import json
from collections.abc import Sequence
from pathlib import Path

from simplifier.checks.meaning import load_meaning
from simplifier.datasets.report import Figure, Table
from simplifier.errors import DataError
from simplifier.text.meaning import meaning_warnings

FILES = {"GPT-4": "error_gpt.json", "Tuned T5": "error_t5.json"}
CHANGES = ("Altered Meaning", "Hallucination", "Coreference")


def evaluate_meaning(data: Path, model: Path | None) -> list[Table]:
    rows: dict[str, dict[str, Figure]] = {}
    for system, name in FILES.items():
        pairs, changed = _read(data / "llm_errors" / name)
        warned = {
            "facts alone": [bool(meaning_warnings(*pair)) for pair in pairs],
            "whole check": [bool(changes) for changes in load_meaning().compare(pairs)],
        }
        rows |= {f"{system}, {part}": _rates(changed, found) for part, found in warned.items()}
    note = (
        "Changed: marked for altered meaning, hallucination or coreference. Leaving out a detail "
        "was not marked as an error, and this check warns of it, so not every other warning "
        "is false."
    )
    return [Table("Changes of meaning in Wu and Arase's rewrites", rows, note)]


def _read(file: Path) -> tuple[list[tuple[str, str]], list[bool]]:
    try:
        rewrites = json.loads(file.read_text(encoding="utf-8"))
        return (
            [(each["source"], each["simple"]) for each in rewrites],
            [any(m["annotation"].startswith(CHANGES) for m in each["label"]) for each in rewrites],
        )
    except FileNotFoundError as error:
        raise DataError(f"There is no {file}. Check --data, or add --download.") from error
    except (ValueError, KeyError, TypeError) as error:
        raise DataError(f"{file} is damaged. Delete it and add --download.") from error


def _rates(changed: Sequence[bool], warned: Sequence[bool]) -> dict[str, Figure]:
    hits, others = (
        [w for c, w in zip(changed, warned, strict=True) if c is k] for k in (True, False)
    )
    return {
        "Changed": len(hits),
        "Caught": sum(hits) / len(hits) if hits else None,
        "Others": len(others),
        "Warned of": sum(others) / len(others) if others else None,
    }
