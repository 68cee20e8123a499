import shutil
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

import click

import simplifier
from simplifier.audiences import threshold
from simplifier.cli import options
from simplifier.cli.inputs import STDIN, Input
from simplifier.cli.terminal import counted, remark, showing_progress
from simplifier.errors import InputError
from simplifier.findings import CONFIDENT, Finding
from simplifier.formats.blocks import OBJECT, Block
from simplifier.formats.detection import SUFFIXES
from simplifier.formats.operations import Rewrite
from simplifier.text.edits import Edit, apply_edits
from simplifier.text.meaning import meaning_warnings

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
@options.pipeline
@options.model
def apply(
    file: Path,
    out: Path,
    track_changes: bool,
    min_confidence: float,
    audience: str,
    pipeline: str,
    model: Path | None,
) -> None:
    """Write a file with its confident suggestions applied.

    Quotations and defined terms stay as they are, and so does anything whose replacement would
    change a number, a negation or an obligation. Use - for standard input or output.
    """
    from simplifier.cli.review import review  # The readers are too slow to import for --help.
    from simplifier.formats.files import choose_export, read, write

    data = Input(str(file), file).data()
    reading = read(file.name, data)
    format = choose_export(reading.format, SUFFIXES.get(out.suffix.lower()), track_changes)
    if not out.parent.is_dir():
        raise InputError(f"There is no folder {out.parent} to write {out.name} in.")
    with showing_progress() as progress:
        progress(0, "Loading the models")
        engine = simplifier.Simplifier.load(pipeline, model)
        result = review(
            reading, engine, threshold(audience), lambda share: progress(share, f"Analysing {file}")
        )
    rewrites, applied = confident_rewrites(result.findings, min_confidence)
    author = AUTHOR if track_changes else None
    _save(write(file.name, data, rewrites, format=format, author=author).data, out)
    left = counted(len(result.findings) - applied, "finding")
    remark(f"Applied {counted(applied, 'suggestion')}, and left {left} alone.")


def confident_rewrites(
    findings: Iterable[tuple[Block, Finding]], least: float
) -> tuple[list[Rewrite], int]:
    """Return the edits that are safe to make unseen, and how many suggestions they come from.

    Of two suggestions whose edits overlap, the earlier is taken.
    """
    chosen: dict[str, list[Edit]] = {}
    applied = 0
    for block, finding in findings:
        if finding.locked or not finding.suggestions or not block.editable:
            continue
        best, earlier = finding.suggestions[0], chosen.get(block.id)
        start, end = best.edits[0].start, best.edits[-1].end
        if best.confidence < least or (earlier and earlier[-1].end > start):
            continue
        if OBJECT in block.text[start:end]:
            continue
        if not meaning_warnings(block.text, apply_edits(block.text, best.edits)):
            chosen.setdefault(block.id, []).extend(best.edits)
            applied += 1
    return [Rewrite(block, tuple(edits)) for block, edits in chosen.items()], applied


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
