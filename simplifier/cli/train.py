import sys
from contextlib import redirect_stdout
from pathlib import Path
from pkgutil import resolve_name

import click

from simplifier.cli import options
from simplifier.cli.terminal import print_json, remark
from simplifier.models.manifest import BUNDLED, start_model
from simplifier.training.parts import PARTS


@click.command(epilog=f"Parts: {', '.join(PARTS)}.")
@click.argument("part", metavar="PART", type=click.Choice([*PARTS, "all"]))
@click.option(
    "--data",
    required=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder of the data sets.",
)
@click.option(
    "--model", type=options.FOLDER, help="Write into this model folder, not the shipped model."
)
def train(part: str, data: Path, model: Path | None) -> None:
    """Rebuild a part of the shipped model, or all, and print the scores."""
    folder = model or BUNDLED
    start_model(folder)
    scores = {}
    for name in PARTS if part == "all" else [part]:
        remark(f"Training {name}")
        with redirect_stdout(sys.stderr):
            scores[name] = resolve_name(PARTS[name])(data, folder)
    print_json(scores)
