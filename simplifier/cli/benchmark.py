from pathlib import Path

import click

from simplifier.cli import options
from simplifier.cli.inputs import find_inputs
from simplifier.cli.terminal import print_json, print_table, showing_progress
from simplifier.datasets.report import Table
from simplifier.errors import InputError
from simplifier.site.operations.benchmark.start import measure_start

LABELS = {
    "cores": "CPU cores",
    "words": "Words",
    "targets": "Targets: the hardest 10% of the words",
    "words_per_second": "Whole analysis, words a second",
    "baseline_words_per_second": "Masked BERT baseline, words a second",
    "baseline_targets_timed": "Targets on which the baseline was timed",
    "speedup_over_masked_baseline": "Times as fast as the baseline",
    "encoder_words_per_second": "Our encoder alone, words a second",
    "share_of_encoder_speed": "Share of the encoder's speed",
    "time_for_ten_times_the_text": "Times as long for ten times the text",
    "one_sentence_seconds": "`simplifier analyze` on one sentence, seconds",
    "one_sentence_memory_mb": "`simplifier analyze` on one sentence, peak MB",
    "first_highlights_seconds": "Upload to first highlights, median seconds",
    "slowest_first_highlights_seconds": "Upload to first highlights, slowest",
    "edit_median_seconds": "An edited sentence's new flags, median seconds",
    "edit_p95_seconds": "An edited sentence's new flags, 95th percentile",
    "memory_words": "Words in the document that memory is measured on",
    "worker_memory_mb": "Largest worker's peak memory, MB",
    "web_memory_mb": "Web process's peak memory, MB",
}


@click.command()
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=options.INPUT)
@options.as_json
@click.option(
    "--server/--no-server", default=True, help="Also measure a real server in a temporary home."
)
@click.option(
    "--memory-words",
    type=click.IntRange(1, 250_000),
    default=100_000,
    metavar="N",
    help="The length of the document that the server's memory is measured on.",
)
def benchmark(paths: tuple[Path, ...], as_json: bool, server: bool, memory_words: int) -> None:
    """Measure speed and memory beside the baselines.

    It takes several minutes, and the first run downloads bert-base-uncased (440 MB).
    """
    from simplifier.formats.files import read  # The readers are too slow to import for --help.

    files, texts = [], []
    for each in find_inputs(paths):
        try:
            files.append((Path(each.name).name, each.data()))
            texts += [block.text for block in read(*files[-1]).blocks]
        except InputError as error:
            raise InputError(f"{each.name}: {error}") from error

    start = measure_start()

    from simplifier.evaluation.benchmark import measure_engine  # It imports torch.
    from simplifier.site.operations.benchmark.measures import measure_server

    with showing_progress() as progress:
        figures = measure_engine(texts, progress) | start
        if server:
            figures |= measure_server(files, texts, memory_words, progress)
    if as_json:
        print_json(figures)
    else:
        print_table(Table("Speed and memory", {LABELS[k]: {"": v} for k, v in figures.items()}))
