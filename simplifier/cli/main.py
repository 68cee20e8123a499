"""The ``simplifier`` command. Each subcommand loads its models only when it runs."""

from typing import Any

import click

from simplifier.cli.analyze import analyze
from simplifier.cli.apply import apply
from simplifier.cli.benchmark import benchmark
from simplifier.cli.compare import compare
from simplifier.cli.evaluate import evaluate
from simplifier.cli.manage import manage
from simplifier.cli.serve import serve
from simplifier.cli.train import train
from simplifier.errors import SimplifierError


class Failure(click.ClickException):
    exit_code = 2  # 1 is for a text that is over a limit, or whose meaning changed.


class Commands(click.Group):
    """Ends with one line, and no traceback, at any fault that the user can mend."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SimplifierError as error:
            raise Failure(str(error)) from error
        except BrokenPipeError:
            raise  # Click ends quietly when the reader, such as `head`, has had enough.
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise Failure(f"{place}{error.strerror or error}.") from error


@click.group(
    cls=Commands,
    commands=[serve, analyze, apply, compare, evaluate, benchmark, train, manage],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="simplifier")
def main() -> None:
    """Find the hard words in English text, and simpler ones that fit the sentence."""
