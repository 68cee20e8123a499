"""SARI on ASSET and SimPA, after taking the first suggestion of every finding."""

from collections.abc import Sequence
from pathlib import Path

from simplifier.checks import KINDS
from simplifier.datasets.report import Figure, Table
from simplifier.errors import DataError
from simplifier.evaluation.sari import sari
from simplifier.findings import Finding
from simplifier.pipeline import Simplifier
from simplifier.text.edits import Edit, apply_edits

ASSET_REFERENCES = 10
PUBLISHED_ON_ASSET = {"ACCESS": 40.1, "TST": 43.2, "MUSS": 44.9, "A person": 45.3, "GPT-3.5": 47.7}
NOTE = "SARI is as EASSE computes it. It does not see changes of meaning."


def evaluate_asset(data: Path, model: Path | None) -> list[Table]:
    sources, references = read_asset(data)
    rows = _scores(sources, references, model)
    rows |= {f"{name} (published)": {"SARI": score} for name, score in PUBLISHED_ON_ASSET.items()}
    return [Table(f"ASSET, test set ({len(sources)} sentences)", rows, NOTE)]


def evaluate_simpa(data: Path, model: Path | None) -> list[Table]:
    sources, references = _parallel(data / "simpa", "ss.original", ["ss.simplified"])
    rows = _scores(sources, references, model)
    note = f"{NOTE} SimPA has one reference, so its scores do not compare with ASSET's."
    return [Table(f"SimPA ({len(sources):,} sentences)", rows, note)]


def read_asset(data: Path) -> tuple[list[str], list[tuple[str, ...]]]:
    names = [f"asset.test.simp.{number}" for number in range(ASSET_REFERENCES)]
    return _parallel(data / "asset", "asset.test.orig", names)


def _parallel(
    folder: Path, source: str, references: Sequence[str]
) -> tuple[list[str], list[tuple[str, ...]]]:
    try:
        sources, *others = (
            (folder / name).read_text(encoding="utf-8").strip().split("\n")
            for name in (source, *references)
        )
        return sources, [row[1:] for row in zip(sources, *others, strict=True)]
    except FileNotFoundError as error:
        raise DataError(
            f"There is no {error.filename}. Check --data, or add --download."
        ) from error
    except ValueError as error:
        raise DataError(f"{folder} is damaged. Delete it and add --download.") from error


def _scores(
    sources: Sequence[str], references: Sequence[Sequence[str]], model: Path | None
) -> dict[str, dict[str, Figure]]:
    engine = Simplifier.load(model=model)
    found = [(source, engine.analyze(source, kinds="all")) for source in sources]
    outputs = {
        "Unchanged input": sources,
        "Words alone": [_edited(s, [f for f in each if f.kind == "word"]) for s, each in found],
        "Every kind": [_edited(source, findings) for source, findings in found],
    }
    return {name: {**sari(sources, texts, references)} for name, texts in outputs.items()}


def _edited(text: str, findings: Sequence[Finding]) -> str:
    """Of suggestions that touch, the one that an editor would come to first is taken."""
    taken: list[Edit] = []
    for finding in sorted(findings, key=lambda each: list(KINDS).index(each.kind)):
        edits = finding.suggestions[0].edits if finding.suggestions and not finding.locked else ()
        if not any(a.start <= b.end and b.start <= a.end for a in edits for b in taken):
            taken += edits
    return apply_edits(text, sorted(taken)).replace("\n- ", " ")
