from dataclasses import asdict
from pathlib import Path

import click

from simplifier.cli import options
from simplifier.cli.inputs import STDIN, Input
from simplifier.cli.terminal import counted, print_json, remark
from simplifier.errors import InputError

FILE = click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)


@click.command()
@click.argument("before", type=FILE)
@click.argument("after", type=FILE)
@options.as_json
def compare(before: Path, after: Path, as_json: bool) -> None:
    """Say where AFTER may not mean what BEFORE does. Exit with 1 if there is such a place."""
    from simplifier.checks.meaning import load_meaning  # Too slow to import for --help.

    if before == after == STDIN:
        raise InputError("Only one of the two can come from standard input. Name a file.")
    (changes,) = load_meaning().compare([(_prose(before), _prose(after))])
    if as_json:
        print_json([asdict(change) for change in changes])
    else:
        for change in changes:
            click.echo(change.message)
            for label, text in (("Before:", change.before), ("After: ", change.after)):
                if text:
                    click.echo(f"  {label} {' '.join(text.split())}")
            click.echo()
        found = f"Found {counted(len(changes), 'change')} of meaning."
        remark(found if changes else "Found no change of meaning. This check can miss some.")
    if changes:
        raise SystemExit(1)


def _prose(path: Path) -> str:
    from simplifier.formats.files import read
    from simplifier.formats.plain import as_text

    try:
        reading = read(str(path), Input(str(path), path).data())
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    return as_text(reading.blocks, ())
