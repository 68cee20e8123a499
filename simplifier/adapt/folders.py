"""Make a new model folder that appears whole or not at all."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from simplifier.errors import InputError
from simplifier.models.manifest import BUNDLED, ModelFiles


@contextmanager
def new_model_folder(out: Path, active: ModelFiles) -> Iterator[Path]:
    """Yield a folder that holds what ``active`` adds to the shipped model. It becomes ``out``."""
    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise InputError(f"{out} already exists. Name a new folder for the model.")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=out.parent) as scratch:
            folder = Path(scratch, "model")
            folder.mkdir()
            if active.folder.resolve() != BUNDLED.resolve():
                shutil.copytree(
                    active.folder, folder, copy_function=shutil.copyfile, dirs_exist_ok=True
                )
            yield folder
            folder.replace(out)
    except OSError as error:
        raise InputError(f"The new model could not be saved: {error.strerror or error}.") from error
