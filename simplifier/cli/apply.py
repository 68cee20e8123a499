import shutil
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import click

from simplifier.audiences import threshold
from simplifier.cli import options
from simplifier.cli.engines import load_engine
from simplifier.cli.inputs import STDIN, Input
from simplifier.cli.terminal import counted, remark, showing_progress
from simplifier.errors import InputError
from simplifier.findings import CONFIDENT
from simplifier.formats.detection import SUFFIXES
from simplifier.formats.operations import Rewrite
from simplifier.review.bulk import together
from simplifier.text.dialect import Dialect

AUTHOR = "Simplifier"
FILE = click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)
OUT = click.Path(dir_okay=False, allow_dash=True, path_type=Path)


@click.command()
@click.argument("file", type=FILE)
@click.option("-o", "--output", "out", required=True, type=OUT, help="Its ending sets the format.")
@click.option("--track-changes", is_flag=True, help="Write the edits as Word's tracked changes.")
@click.option(
    "--min-confidence",
    type=click.FloatRange(0, 1),
    default=CONFIDENT,
    metavar="C",
    help="Apply a first suggestion only if it is at least this sure.",
)
@options.audience
@options.kinds
@options.dialect
@options.pipeline
@options.model
def apply(
    file: Path,
    out: Path,
    track_changes: bool,
    min_confidence: float,
    audience: str,
    kinds: tuple[str, ...],
    dialect: Dialect | None,
    pipeline: str,
    model: Path | None,
) -> None:
    """Write a file with its confident suggestions applied.

    Quotations and defined terms stay as they are, and so does anything whose replacement would
    change a number, a negation or an obligation. Sentences are never rewritten unseen.
    Use - for standard input or output.
    """
    from simplifier.cli.review import review_file  # Too slow to import for --help.
    from simplifier.formats.files import choose_export, read, write
    from simplifier.review.options import Options

    data = Input(str(file), file).data()
    reading = read(file.name, data)
    format = choose_export(reading.format, SUFFIXES.get(out.suffix.lower()), track_changes)
    if not out.parent.is_dir():
        raise InputError(f"There is no folder {out.parent} to write {out.name} in.")
    with showing_progress() as progress:
        progress(0, "Loading the models")
        engine = load_engine(pipeline, model)
        asked = Options(threshold(audience), kinds, dialect)
        reviews = review_file(
            reading, engine, asked, lambda share: progress(share, f"Analysing {file}")
        )
    chosen = {r.block.id: together(r.block.text, r.findings, min_confidence) for r in reviews}
    rewrites = [
        Rewrite(block, tuple(edit for each in findings for edit in each.suggestions[0].edits))
        for block, findings in chosen.items()
        if findings
    ]
    author = AUTHOR if track_changes else None
    zone = datetime.now().astimezone().tzinfo or UTC
    _save(write(file.name, data, rewrites, format=format, author=author, zone=zone).data, out)
    applied = sum(map(len, chosen.values()))
    left = counted(sum(len(review.findings) for review in reviews) - applied, "finding")
    remark(f"Applied {counted(applied, 'suggestion')}, and left {left} alone.")
    if not engine.words.stages.calibrated:
        remark(f"The {pipeline} pipeline cannot tell how sure it is, so its words are not applied.")


def _save(data: bytes, out: Path) -> None:
    """A file is replaced in one step, so a failure leaves what was there."""
    if out == STDIN:
        sys.stdout.buffer.write(data)
    elif out.exists() and not out.is_file():  # A pipe or a device must not be replaced.
        out.write_bytes(data)
    else:
        try:
            _replace(out.resolve(), data)
        except OSError as error:
            raise InputError(f"{out} could not be written: {error.strerror}.") from error


def _replace(path: Path, data: bytes) -> None:
    with tempfile.TemporaryDirectory(prefix=".simplifier-", dir=path.parent) as scratch:
        draft = Path(scratch, "draft")
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
