from dataclasses import asdict
from pathlib import Path
from pkgutil import resolve_name

import click

from simplifier.cli import options
from simplifier.cli.terminal import print_json, print_table, showing_progress
from simplifier.errors import DataError
from simplifier.evaluation import downloads
from simplifier.evaluation.tasks import BENCHMARKS, TASKS


@click.command(epilog=f"Tasks: {', '.join(TASKS)}.")
@click.argument("task", metavar="[TASK]", required=False, type=click.Choice(list(TASKS)))
@click.option("--data", required=True, type=options.FOLDER, help="The folder of the data sets.")
@click.option("--download", is_flag=True, help="First fetch the files that the folder lacks.")
@options.model
@options.as_json
def evaluate(
    task: str | None, data: Path, download: bool, model: Path | None, as_json: bool
) -> None:
    """Score a public benchmark, or all of them."""
    if not download and not data.is_dir():
        raise DataError(f"There is no folder {data}. Check --data, or add --download.")
    results = []
    for name in [task] if task else BENCHMARKS:
        with showing_progress() as progress:
            if download:
                downloads.download(name, data, progress)
            progress(0, f"Scoring {name}")
            tables = resolve_name(TASKS[name])(data, model)
        for table in tables:
            results.append({"task": name, **asdict(table)})
            if not as_json:
                print_table(table)
    if as_json:
        print_json(results)
