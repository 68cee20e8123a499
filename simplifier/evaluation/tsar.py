"""The default pipeline's suggestions on TSAR-2022, beside GPT-3's."""

from pathlib import Path

from simplifier.datasets.report import Table
from simplifier.datasets.tsar import RARER, answers, read_rows, score
from simplifier.pipeline import Simplifier


def evaluate_tsar(data: Path, model: Path | None) -> list[Table]:
    gold = read_rows(data / "tsar2022" / "development.tsv")
    found = Simplifier.load(model=model).inspect([row.request for row in gold])
    rows = {"default": score(gold, answers(found))}
    if (unihd := data / "tsar2022" / "development_unihd_predictions.tsv").is_file():
        given = {(row.sentence, row.word): row.answers for row in read_rows(unihd)}
        rows["UniHD (GPT-3)"] = score(gold, [given.get((r.sentence, r.word), ()) for r in gold])
    note = (
        "The interval is Wilson's, at 95%. Rarer: the first suggestion is over "
        f"{RARER} Zipf rarer than the target. No suggestion counts as a miss."
    )
    return [Table(f"TSAR-2022 English, development half ({len(gold)} rows)", rows, note)]
