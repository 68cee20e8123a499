"""The options that several commands share."""

from pathlib import Path

import click

from simplifier.audiences import AUDIENCES, PIPELINES
from simplifier.checks import KINDS, WORD, read_kinds
from simplifier.text.dialect import DIALECTS

FOLDER = click.Path(file_okay=False, path_type=Path)
INPUT = click.Path(exists=True, allow_dash=True, path_type=Path)

audience = click.option(
    "--audience",
    type=click.Choice(AUDIENCES, case_sensitive=False),
    default="general",
    help="Who the text is for.",
)
pipeline = click.option(
    "--pipeline",
    type=click.Choice(PIPELINES, case_sensitive=False),
    default="default",
    help="The method: ours, or one of the two papers'.",
)
model = click.option(
    "--model", type=FOLDER, help="A retrained model's folder, in place of the shipped model."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
kinds = click.option(
    "--kinds",
    default=WORD,
    metavar="KINDS",
    callback=lambda context, parameter, names: read_kinds(names),
    help=f"The kinds of finding, parted by commas: {', '.join(KINDS)}; or all.",
)
dialect = click.option(
    "--dialect",
    type=click.Choice(DIALECTS, case_sensitive=False),
    help="The spelling and vocabulary of suggestions. By default the text's own.",
)
