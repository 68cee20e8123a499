import json
import os
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from simplifier.datasets.cwi2018 import GENRES
from simplifier.evaluation.tasks import TASKS
from simplifier.models.manifest import read_manifest
from simplifier.training.parts import PARTS

SENTENCE = "The dog will commence an arduous walk."


def cwi_row(word, marks):
    start = SENTENCE.index(word)
    fields = ("id", SENTENCE, start, start + len(word), word, 10, 10, marks, 0, int(marks > 0))
    return "\t".join(map(str, (*fields, marks / 20))) + "\n"


def test_help_loads_no_model_and_no_django():
    command = [sys.executable, "-X", "importtime", "-m", "simplifier", "--help"]

    result = subprocess.run(command, capture_output=True, text=True, check=True)

    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"django", "numpy", "torch"}
    assert "analyze" in result.stdout


def test_manage_passes_its_options_on(tmp_path):
    command = [sys.executable, "-m", "simplifier", "manage", "create_token", "--help"]

    shown = subprocess.check_output(command, env=os.environ | {"SIMPLIFIER_HOME": str(tmp_path)})

    assert b"Print a new API token" in shown


@pytest.mark.parametrize("name", [*TASKS.values(), *PARTS.values()])
def test_every_task_and_part_names_a_function(name):
    assert callable(resolve_name(name))


def test_evaluate_scores_cwi_2018_by_genre(run, save):
    right = cwi_row("dog", 0) + cwi_row("walk", 0) + cwi_row("commence", 9)
    for genre in GENRES:
        save(f"data/cwi2018/{genre}_Test.tsv", right + cwi_row("arduous", 12 * (genre != "News")))

    (table,) = json.loads(run("evaluate", "cwi2018", "--data", "data", "--json").stdout)

    # In News the flag on "arduous" is wrong: F is 2/3 for complex words and 4/5 for simple ones.
    expected = {"News": (2 / 3 + 4 / 5) / 2, "WikiNews": 1, "Wikipedia": 1}
    assert table["rows"]["Simplifier's model of readers' marks"] == pytest.approx(expected)


def test_evaluate_counts_the_articles_that_get_fewer_flags_when_simplified(run, save):
    folder, easy = "data/onestop/Texts-SeparatedByReadingLevel", "The dog will go for a walk."
    for name, text in {"A-adv": SENTENCE, "A-ele": easy, "B-adv": easy, "B-ele": easy}.items():
        save(f"{folder}/{name}.txt", text)

    shown = run("evaluate", "onestop", "--data", "data").stdout

    assert ["general", "0.143", "0.000", "0.500"] in [line.split() for line in shown.splitlines()]


@pytest.mark.parametrize("data", ["nowhere", "."])
def test_missing_data_is_one_line_that_says_how_to_get_it(run, data):
    result = run("evaluate", "cwi2018", "--data", data)

    assert result.exit_code == 2
    assert "--download" in result.stderr.splitlines()[-1]


def test_training_without_its_data_names_the_file_and_records_nothing(run):
    result = run("train", "difficulty", "--data", ".", "--model", "new")

    assert result.exit_code == 2
    assert "News_Train.tsv is missing" in result.stderr
    assert read_manifest(Path("new"))["parts"] == {}
