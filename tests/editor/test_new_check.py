"""A check is one module and one line of ``KINDS``. This module is such a check."""

import json
import re

import pytest
from click.testing import CliRunner

from simplifier.checks import KINDS, Kind
from simplifier.cli.main import main
from simplifier.findings import Finding, Suggestion
from simplifier.text.edits import Edit

TEXT = "Pay now!"


def load(files):
    return lambda passages: map(exclamations, passages)


def exclamations(passage):
    for sentence in passage.sentences:
        for mark in re.compile("!").finditer(passage.block.text, sentence.start, sentence.end):
            calm = Suggestion(".", 1.0, (Edit(*mark.span(), "."),))
            yield Finding(*mark.span(), "!", suggestions=(calm,), message="There is no hurry.")


@pytest.fixture(autouse=True)
def _listed(monkeypatch):
    monkeypatch.setitem(KINDS, "exclamation", Kind("Exclamations", __name__, bulk=True))


def test_it_reaches_the_api(analyzed):
    tab = analyzed(TEXT)
    [flag] = tab.get("flags/", kinds="all")["results"]
    assert (flag["kind"], flag["message"]) == ("exclamation", "There is no hurry.")
    assert tab.get()["kinds"]["exclamation"] == "Exclamations"
    assert tab.get("statistics/")["after"]["findings"]["exclamation"] == 1
    assert tab.post("previews/confident/", kinds="all")["results"][0]["after"] == "."
    assert tab.flags() == []


def test_it_reaches_the_command_line():
    def run(*arguments):
        return CliRunner().invoke(main, [*arguments, "--kinds", "exclamation"], input=TEXT).stdout

    assert json.loads(run("analyze", "--json"))[0]["findings"][0]["kind"] == "exclamation"
    assert run("apply", "-", "-o", "-") == "Pay now."
