"""Run one check over a text, with the shipped parser."""

from functools import cache
from importlib import import_module

from simplifier.checks import KINDS
from simplifier.checks.passages import Passage
from simplifier.formats.blocks import Block
from simplifier.models.manifest import ModelFiles
from simplifier.models.parser.loading import load_parser
from simplifier.text.edits import apply_edits


@cache
def parsed(text):
    return load_parser(ModelFiles()).parse([text])[0]


def findings(kind, text, marks=(), dialect="en-US"):
    check = import_module(KINDS[kind].module).load(ModelFiles())
    (found,) = check([Passage(Block("", text, marks=marks), parsed(text), dialect=dialect)])
    return list(found)


def rewrites(kind, text, **options):
    """The text after each finding's first suggestion, or None for one that has none."""
    return [
        apply_edits(text, each.suggestions[0].edits) if each.suggestions else None
        for each in findings(kind, text, **options)
    ]
