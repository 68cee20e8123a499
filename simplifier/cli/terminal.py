"""Results go to standard output; progress and remarks go to standard error."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click
from rich import box, progress, table
from rich.console import Console
from rich.text import Text

from simplifier.datasets.report import Figure, Table

UNWRAPPED = 240


@contextmanager
def showing_progress() -> Iterator[Callable[[float, str], None]]:
    """Yield a function of the share done and a message: a bar in a terminal, lines in a log."""
    console = Console(stderr=True)
    bar = progress.Progress(
        progress.SpinnerColumn(),
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
    )
    task = bar.add_task("", total=1)

    def report(share: float, message: str) -> None:
        if not console.is_interactive and message != bar.tasks[0].description:
            remark(message)
        bar.update(task, completed=share, description=message)

    if console.is_interactive:
        bar.start()
    try:
        yield report
    finally:
        if console.is_interactive:
            bar.stop()


def remark(message: str) -> None:
    click.echo(message, file=sys.stderr)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def print_json(value: Any) -> None:
    click.echo(json.dumps(value, indent=2, default=lambda number: number.item()))


def print_table(results: Table) -> None:
    columns = list(dict.fromkeys(column for row in results.rows.values() for column in row))
    grid = table.Table("", box=box.SIMPLE_HEAD)
    for column in columns:
        grid.add_column(Text(column), justify="right", overflow="fold")
    for name, row in results.rows.items():
        grid.add_row(Text(name), *(Text(_shown(row.get(column))) for column in columns))
    console = Console(width=None if sys.stdout.isatty() else UNWRAPPED)
    console.print(Text(results.title, "bold"), grid)
    if results.note:
        console.print(Text(f"{results.note}\n"), soft_wrap=True)


def _shown(figure: Figure) -> str:
    if isinstance(figure, float):
        return f"{figure:,.0f}" if abs(figure) >= 100 else f"{figure:.3f}"
    if isinstance(figure, int):
        return f"{figure:,}"
    return "–" if figure is None else str(figure)
