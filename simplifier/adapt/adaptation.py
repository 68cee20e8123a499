"""Retraining: a new model that corrects the frozen one towards an organisation's labels."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from simplifier.adapt.corrections import CORRECTIONS_FILE, load_correction, save_corrections
from simplifier.adapt.folders import new_model_folder
from simplifier.adapt.labels import Labels
from simplifier.adapt.recipe import load_describers
from simplifier.adapt.rewrite_scores import rewrite_scores
from simplifier.adapt.scores import Step, locate, pair_scores, word_scores
from simplifier.adapt.shipped import shipped_fingerprint
from simplifier.adapt.stages import IDENTIFIER, RANKER, REWRITES, LabelledStage
from simplifier.audiences import RECIPES
from simplifier.checks.sentences.scorer import load_scorer
from simplifier.formats.line_stream import Progress
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.models.parser.loading import load_parser
from simplifier.stages import Stages

IDENTIFIERS, RANKERS = ("default", "kriz"), ("default", "nnls")
HELD_OUT_NOTE = (
    "Only labels on items that were drawn at random are scored, so editors’ decisions are not. "
    "Each is scored by a model that saw no label of the same word or sentence, which shows "
    "how well the labels carry over to new text. The labelled words themselves follow their labels."
)
ACTIVE_NOTE = (
    "The active model was retrained too. What it learned about each labelled word is set aside "
    "here, but its general trend may have seen these labels, which flatters it a little."
)


def adapt(labels: Labels, out: Path, active: Path | None, progress: Progress) -> dict[str, Any]:
    """Write a new model to ``out``, and return a JSON report that compares it with ``active``.

    It keeps ``active``'s imported parts and replaces its corrections, so pass every label.
    ``progress`` may raise to cancel, and then nothing is written.
    """
    labels.check_enough()
    files = ModelFiles(active)
    notes = [HELD_OUT_NOTE, *([ACTIVE_NOTE] if files.has(CORRECTIONS_FILE) else [])]
    report: dict[str, Any] = {"scores": [], "examples": [], "notes": notes}
    with new_model_folder(out, files) as folder:
        stages = list(_labelled_stages(labels, files, progress))
        corrections, used = {}, dict.fromkeys((IDENTIFIER, RANKER, REWRITES), 0)
        for done, stage in enumerate(stages):
            progress(0.7 + 0.3 * done / len(stages), f"Training the {stage.pipeline} {stage.role}")
            corrections[stage.name] = new = stage.fit()
            old = load_correction(files, stage.name, stage.describer)
            report["scores"] += stage.held_out_scores(old)
            if stage.pipeline == "default":
                report["examples"] += stage.examples(old, new)
                used[stage.role] = len(set(stage.labels))
        report["labels"] = counts = {
            "complexity": used[IDENTIFIER],
            "substitutes": used[RANKER],
            "rewrites": used[REWRITES],
            "skipped": len(labels) - sum(used.values()),
        }
        progress(1.0, "Saving the model")
        save_corrections(folder / CORRECTIONS_FILE, corrections)
        about = {**counts, "corrects": shipped_fingerprint()}
        record_part(folder, "corrections", [CORRECTIONS_FILE], ["local labels"], about)
    return report


def _labelled_stages(
    labels: Labels, files: ModelFiles, progress: Progress
) -> Iterator[LabelledStage]:
    def between(start: float, end: float, message: str) -> Step:
        return lambda share: progress(start + share * (end - start), message)

    def frozen(pipeline: str) -> Stages:
        return import_module(RECIPES[pipeline]).build(files)

    progress(0.0, "Loading the models")
    # One parse serves the papers' pipelines too: a correction reads only words and lemmas.
    parser, (words, pairs) = load_parser(files), load_describers(files)
    marked = list(locate(labels.complexity, parser, between(0.05, 0.3, "Reading the words")))
    judged = list(locate(labels.substitutes, parser, between(0.3, 0.4, "Reading the substitutes")))
    for pipeline in IDENTIFIERS if marked else ():
        kept, scores = word_scores(marked, frozen(pipeline), words)
        yield LabelledStage(pipeline, IDENTIFIER, words, kept, scores)
    for done, pipeline in enumerate(RANKERS if judged else ()):
        step = between(0.4 + 0.1 * done, 0.5 + 0.1 * done, "Scoring the substitutes")
        usable, scores = pair_scores(judged, frozen(pipeline), pairs, step)
        if usable:
            yield LabelledStage(pipeline, RANKER, pairs, usable, scores)
    if labels.rewrites:
        step = between(0.6, 0.7, "Scoring the rewrites")
        made, scores, moves = rewrite_scores(labels.rewrites, parser, load_scorer(files), step)
        if made:
            yield LabelledStage("default", REWRITES, moves, made, scores)
