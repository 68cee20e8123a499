"""The converted encoder's folder, which is made on first use."""

import tempfile
from pathlib import Path

from simplifier.errors import ModelError
from simplifier.home import cache
from simplifier.models.encoder.layout import FOLDER


def prepare_encoder() -> Path:
    """Return the converted encoder's folder, making it first if there is none."""
    folder = cache() / FOLDER
    if not folder.is_dir():
        # Its libraries are slow to import, and only the first start needs them.
        from simplifier.models.encoder.conversion import convert, find_source

        source = find_source()
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                draft = convert(source, Path(scratch) / "encoder")
                draft.rename(folder)
        except OSError as error:
            if not folder.is_dir():  # Otherwise another process finished first.
                raise ModelError(f"The encoder could not be saved in {folder}: {error}.") from error
    return folder
