"""Retraining: a new model that corrects the frozen one towards an organisation's labels."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from simplifier.adapt import comparison
from simplifier.adapt.corrections import (
    CORRECTIONS_FILE,
    Correction,
    Describer,
    load_correction,
    save_corrections,
)
from simplifier.adapt.fitting import IDENTIFYING, RANKING, Lessons, fit_correction
from simplifier.adapt.folders import draft_model
from simplifier.adapt.labels import ComplexityLabel, SubstituteLabel, check_enough
from simplifier.adapt.recipe import load_describers
from simplifier.adapt.scores import locate, pair_lessons, word_lessons
from simplifier.audiences import RECIPES
from simplifier.formats.line_stream import Progress
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.models.parser.stanza import load_parser
from simplifier.stages import Stages

EXAMPLES = 12
IDENTIFIERS, RANKERS = ("default", "kriz"), ("default", "nnls")
POLICIES = {"identifier": IDENTIFYING, "ranker": RANKING}
MEASURES = {"identifier": (comparison.F_SCORE, comparison.ACCURACY), "ranker": (comparison.ORDER,)}
VERDICTS = {"identifier": ("not flagged", "flagged"), "ranker": ("doubted", "recommended")}
HELD_OUT_NOTE = (
    "Each label is scored by a model that saw no label of the same word, so the scores show how "
    "well the labels carry over to new words. The labelled words themselves follow their labels."
)
ACTIVE_NOTE = (
    "The active model was retrained too. What it learned about each labelled word is set aside "
    "here, but its general trend may have seen these labels, which flatters it a little."
)


@dataclass(frozen=True)
class Course:
    """One stage of one pipeline, with its lessons and which of them are a random sample."""

    pipeline: str
    stage: str
    describer: Describer
    lessons: Lessons
    random: np.ndarray

    @property
    def name(self) -> str:
        return f"{self.pipeline}.{self.stage}"

    def fit(self, lessons: Lessons) -> Correction:
        return fit_correction(lessons, self.describer, POLICIES[self.stage])


def adapt(
    complexity: Sequence[ComplexityLabel],
    substitutes: Sequence[SubstituteLabel],
    out: Path,
    active: Path | None,
    progress: Progress,
) -> dict[str, Any]:
    """Write a new model to ``out``, and return a JSON report that compares it with ``active``.

    It keeps ``active``'s imported parts and replaces its corrections, so pass every label.
    ``progress`` may raise to cancel, and then nothing is written.
    """
    check_enough(complexity, substitutes)
    files = ModelFiles(active)
    notes = [HELD_OUT_NOTE, *([ACTIVE_NOTE] if files.has(CORRECTIONS_FILE) else [])]
    report: dict[str, Any] = {"scores": [], "examples": [], "notes": notes}
    with draft_model(out, files) as draft:
        courses = list(_courses(complexity, substitutes, files, progress))
        corrections = {}
        for done, course in enumerate(courses):
            progress(
                0.7 + 0.3 * done / len(courses), f"Training the {course.pipeline} {course.stage}"
            )
            corrections[course.name] = new = course.fit(course.lessons)
            old = load_correction(files, course.name, course.describer)
            report["scores"] += _held_out_scores(course, old)
            if course.pipeline == "default":
                report["examples"] += _examples(course, old, new)
        used = {course.stage: len(course.random) for course in courses}
        report["labels"] = counts = {
            "complexity": used.get("identifier", 0),
            "substitutes": used.get("ranker", 0),
            "skipped": len(complexity) + len(substitutes) - sum(used.values()),
        }
        progress(1.0, "Saving the model")
        save_corrections(draft / CORRECTIONS_FILE, corrections)
        record_part(draft, "corrections", [CORRECTIONS_FILE], ["local labels"], counts)
    return report


def _courses(
    complexity: Sequence[ComplexityLabel],
    substitutes: Sequence[SubstituteLabel],
    files: ModelFiles,
    progress: Progress,
) -> Iterator[Course]:
    def between(start: float, end: float, message: str) -> Callable[[float], None]:
        return lambda share: progress(start + share * (end - start), message)

    def frozen(pipeline: str) -> Stages:
        return import_module(RECIPES[pipeline]).build(files)

    progress(0.0, "Loading the models")
    parser, (words, pairs) = load_parser(files), load_describers(files)
    marked = list(locate(complexity, parser, between(0.05, 0.3, "Reading the labelled words")))
    worded = [label for label in substitutes if any(map(str.isalnum, label.substitute))]
    judged = list(locate(worded, parser, between(0.3, 0.4, "Reading the judged substitutes")))
    check_enough([label for label, _ in marked], [label for label, _ in judged])
    for pipeline in IDENTIFIERS if marked else ():
        lessons = word_lessons(marked, frozen(pipeline), words)
        random = np.array([label.random for label, _ in marked])
        yield Course(pipeline, "identifier", words, lessons, random)
    for done, pipeline in enumerate(RANKERS if judged else ()):
        step = between(0.4 + 0.15 * done, 0.55 + 0.15 * done, "Scoring the judged substitutes")
        lessons = pair_lessons(judged, frozen(pipeline), pairs, step)
        random = np.array([label.random for label, _ in judged])
        yield Course(pipeline, "ranker", pairs, lessons, random)


def _held_out_scores(course: Course, old: Correction | None) -> list[dict[str, Any]]:
    lessons, random = course.lessons, course.random
    active = _corrected(lessons, old and old.without_own_labels())
    new = lessons.scores.copy()
    for held in lessons.held_out("report"):
        new[held] = _corrected(lessons.only(held), course.fit(lessons.only(~held)))
    return [
        {"pipeline": course.pipeline}
        | comparison.compare(measure, lessons.only(random), active[random], new[random])
        for measure in MEASURES[course.stage]
    ]


def _examples(course: Course, old: Correction | None, new: Correction) -> list[dict[str, str]]:
    """The labelled cases whose verdict changes most. Only words: the report outlives documents."""
    lessons, verdicts = course.lessons, VERDICTS[course.stage]
    before, after = _corrected(lessons, old), _corrected(lessons, new)
    examples: dict[str, dict[str, str]] = {}
    for at in np.argsort(-abs(after - before), kind="stable"):
        was, now = (verdicts[int(scores[at] >= 0.5)] for scores in (before, after))
        word = " → ".join(lessons.cases[at][0].split("\t")[::2])
        if was != now:
            examples.setdefault(word, {"word": word, "before": was, "after": now})
    return list(examples.values())[:EXAMPLES]


def _corrected(lessons: Lessons, correction: Correction | None) -> np.ndarray:
    return correction.apply(lessons.cases, lessons.scores) if correction else lessons.scores
