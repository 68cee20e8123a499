"""Model folders, and the manifest that says what each holds.

The shipped model is one folder. Any other model is a folder that holds only what it adds or
replaces; the rest is read from the shipped one.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from simplifier.errors import ModelError

FORMAT = 1
MANIFEST = "manifest.json"
BUNDLED = Path(__file__).parents[1] / "bundled"


class ModelFiles:
    """Finds a model's files by name, and checks each against its checksum."""

    def __init__(self, folder: str | Path | None = None) -> None:
        self.folder = Path(folder) if folder else BUNDLED
        self._checksums = {
            place: {
                name: checksum
                for part in read_manifest(place)["parts"].values()
                for name, checksum in part["files"].items()
            }
            for place in (self.folder, BUNDLED)
        }

    def has(self, name: str) -> bool:
        return any(name in checksums for checksums in self._checksums.values())

    def path(self, name: str) -> Path:
        for place, checksums in self._checksums.items():
            if name in checksums:
                file = place / name
                if not file.is_file() or _checksum(file) != checksums[name]:
                    raise ModelError(
                        f"The model file {file} is missing or damaged. "
                        "Restore it, or switch to another model version."
                    )
                return file
        raise ModelError(f"The model in {self.folder} has no {name}. Reinstall Simplifier.")


def read_manifest(folder: Path) -> dict[str, Any]:
    try:
        manifest = json.loads((folder / MANIFEST).read_text(encoding="utf-8"))
        version, _ = int(manifest["format"]), dict(manifest["parts"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ModelError(
            f"{folder} is not a model folder: it has no readable {MANIFEST}."
        ) from error
    if version > FORMAT:
        raise ModelError(f"The model in {folder} is from a newer Simplifier. Upgrade to use it.")
    return manifest


def start_model(folder: Path) -> None:
    """Make a folder a model that adds nothing to the shipped one, unless it is a model already."""
    if not (folder / MANIFEST).exists():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / MANIFEST).write_text(json.dumps({"format": FORMAT, "parts": {}}), "utf-8")


def record_part(
    folder: Path, part: str, files: Iterable[str], data: Iterable[str], scores: Mapping[str, Any]
) -> None:
    """Enter files already written to ``folder`` in its manifest, with their data and scores."""
    entry = {
        "files": {name: _checksum(folder / name) for name in files},
        "data": list(data),
        "scores": dict(scores),
    }
    parts = read_manifest(folder)["parts"] if (folder / MANIFEST).exists() else {}
    manifest = {"format": FORMAT, "parts": {**parts, part: entry}}
    draft = folder / f".{part}.json"
    draft.write_text(json.dumps(manifest, indent=2, sort_keys=True) + "\n", encoding="utf-8")
    draft.replace(folder / MANIFEST)


def _checksum(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
