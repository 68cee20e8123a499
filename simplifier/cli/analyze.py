import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from simplifier.audiences import threshold
from simplifier.checks import WORD
from simplifier.cli import options
from simplifier.cli.engines import load_engine
from simplifier.cli.inputs import STDIN, Input, find_inputs
from simplifier.cli.terminal import counted, print_json, remark, showing_progress
from simplifier.errors import InputError
from simplifier.text.dialect import Dialect
from simplifier.text.readability import Counts, count

if TYPE_CHECKING:
    from simplifier.pipeline import Simplifier
    from simplifier.review.options import Options

Report = dict[str, Any]


@click.command()
@click.argument("paths", metavar="FILE...", nargs=-1, type=options.INPUT)
@options.audience
@options.kinds
@options.dialect
@options.pipeline
@options.model
@options.as_json
@click.option(
    "--max-grade",
    type=float,
    metavar="GRADE",
    help="Fail if a file's Flesch-Kincaid grade is above this.",
)
@click.option(
    "--max-findings",
    type=click.IntRange(0),
    metavar="N",
    help="Fail if there are more findings than this in all. Locked ones do not count.",
)
@click.option(
    "--stdin-name",
    default="-",
    metavar="NAME",
    help="What to call standard input. Its ending, such as .md, gives the format.",
)
def analyze(
    paths: tuple[Path, ...],
    audience: str,
    kinds: tuple[str, ...],
    dialect: Dialect | None,
    pipeline: str,
    model: Path | None,
    as_json: bool,
    max_grade: float | None,
    max_findings: int | None,
    stdin_name: str,
) -> None:
    """Print what is hard to read in files, with simpler wordings.

    FILE is a Word, PDF, text, Markdown or HTML file, a folder of them, or - for standard input.
    The exit status is 1 if a limit is passed, and 2 if a file cannot be read. A file in a
    folder is skipped instead, unless there is a limit, which it could then pass unchecked.
    """
    from simplifier.review.options import Options  # Too slow to import for --help.

    if not paths and sys.stdin.isatty():
        raise click.UsageError("Name a file or a folder, or pipe some text in.")
    inputs = find_inputs(paths or [STDIN], stdin_name)
    asked = Options(threshold(audience), kinds, dialect)
    with showing_progress() as progress:
        reports, refused = _analyze(inputs, lambda: load_engine(pipeline, model), asked, progress)
    gate = max_grade is not None or max_findings is not None
    for each, error in refused:
        remark(f"{'Error' if each.asked_for or gate else 'Skipped'}: {each.name}: {error}")
    if not reports:
        sys.exit(2)
    if as_json:
        print_json(reports)
    else:
        for report in reports:
            _print(report)
    breaches = list(_breaches(reports, max_grade, max_findings))
    for breach in breaches:
        remark(f"Failed: {breach}")
    sys.exit(2 if any(each.asked_for or gate for each, _ in refused) else int(bool(breaches)))


def _analyze(
    inputs: Sequence[Input],
    load: Callable[[], "Simplifier"],
    asked: "Options",
    progress: Callable[[float, str], None],
) -> tuple[list[Report], list[tuple[Input, InputError]]]:
    """The engine is loaded once a file proves readable, so that a bad file fails at once."""
    from simplifier.cli.review import placed, review_file  # Too slow to import for --help.
    from simplifier.formats.files import read

    engine, reports, refused = None, [], []
    for done, each in enumerate(inputs):
        try:
            reading = read(each.name, each.data())
        except InputError as error:
            refused.append((each, error))
            continue
        if engine is None:
            progress(0, "Loading the models")
            engine = load()

        def step(share: float, done: int = done, name: str = each.name) -> None:
            progress((done + share) / len(inputs), f"Analysing {name}")

        reviews = review_file(reading, engine, asked, step)
        counts = sum((count(each.block.text, each.sentences) for each in reviews), Counts())
        grade = counts.grade
        reports.append(
            {
                "file": each.name,
                "text": reading.text,
                "words": counts.words,
                "grade": None if grade is None else round(grade, 1),
                "notices": reading.notices,
                "findings": [placed(reading, r.block, f) for r in reviews for f in r.findings],
            }
        )
    return reports, refused


def _print(report: Report) -> None:
    for finding in report["findings"]:
        line = f"{report['file']}:{finding['line']}:{finding['column']}: "
        wordings = [_one_line(each["text"]) or "(leave out)" for each in finding["suggestions"]]
        if finding["kind"] != WORD:
            line += f"{finding['kind']}: {finding['message']} "
            wordings = wordings[:1]
        line += click.style(_one_line(finding["text"]), bold=True)
        if wordings:
            line += " -> " + click.style(", ".join(wordings), fg="green")
        elif finding["definition"]:
            line += f" ({finding['definition']})"
        click.echo(line + (f" [{finding['locked']}]" if finding["locked"] else ""))
    summary = f"{counted(len(report['findings']), 'finding')} in {counted(report['words'], 'word')}"
    grade = "" if report["grade"] is None else f", grade {report['grade']}"
    remark(" ".join([f"{report['file']}: {summary}{grade}.", *report["notices"]]))


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _breaches(
    reports: Sequence[Report], max_grade: float | None, max_findings: int | None
) -> Iterator[str]:
    for report in reports:
        if max_grade is not None and report["grade"] is not None and report["grade"] > max_grade:
            yield f"{report['file']} is at grade {report['grade']}. The limit is {max_grade:g}."
    found = sum(not finding["locked"] for report in reports for finding in report["findings"])
    if max_findings is not None and found > max_findings:
        yield f"{counted(found, 'finding')} to mend. The limit is {max_findings:,}."
