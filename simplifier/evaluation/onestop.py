"""OneStopEnglish: does the flag rate fall as teachers rewrite an article for weaker readers?"""

from pathlib import Path

import numpy as np

from simplifier.audiences import THRESHOLDS
from simplifier.datasets.articles import find_onestop, read_paragraphs
from simplifier.datasets.report import Table
from simplifier.pipeline import Simplifier
from simplifier.review.options import Options
from simplifier.text.readability import WORD


def evaluate_onestop(data: Path, model: Path | None) -> list[Table]:
    articles = find_onestop(data)
    engine = Simplifier.load(model=model)
    advanced, elementary = (
        np.array([flag_rates(engine, read_paragraphs(each.versions[level])) for each in articles])
        for level in (0, -1)
    )
    table = Table("OneStopEnglish: flags a word", {}, f"{len(articles)} articles.")
    for audience, hard, easy in zip(THRESHOLDS, advanced.T, elementary.T, strict=True):
        table.rows[audience] = {
            "Advanced": float(hard.mean()),
            "Elementary": float(easy.mean()),
            "Articles where elementary is lower": float((easy < hard).mean()),
        }
    return [table]


def flag_rates(engine: Simplifier, paragraphs: list[str]) -> list[float]:
    """Flags a word, for each audience in ``THRESHOLDS``."""
    review = engine.review_text("\n\n".join(paragraphs), Options(kinds=()))
    rated = np.array([word.difficulty for word in review.words])
    words = sum(len(WORD.findall(paragraph)) for paragraph in paragraphs)
    return [(rated >= threshold).sum() / max(words, 1) for threshold in THRESHOLDS.values()]
