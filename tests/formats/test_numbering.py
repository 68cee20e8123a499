from dataclasses import replace

import pytest

from simplifier.formats.blocks import Block, Level, Numbering
from simplifier.formats.numbering import labels

LEGAL = Numbering("0", (Level("1", "%1.", 4), Level("a", "(%2)"), Level("i", "%1.%2.%3")))
TEXT = Block("", "")


def item(level=1, numbering=None, ordered=True):
    return Block("", "", "item", level, ordered, numbering=numbering)


@pytest.mark.parametrize(
    ("blocks", "expected"),
    [
        ([item(), item(2), item(2), item(), item(2)], "1. 1. 2. 2. 1."),
        ([item(), TEXT, item()], "1. - 1."),
        ([item(), replace(TEXT, level=1), item(2, ordered=False), item()], "1. - - 2."),
        ([item(1, LEGAL), TEXT, item(2, LEGAL), item(3, LEGAL)], "4. - (a) 4.a.i"),
        ([item(), item(1, LEGAL), item(), item(2)], "4. 5. 6. (a)"),
        ([item(1, LEGAL), item(1, LEGAL, ordered=False), item(1, LEGAL)], "4. - 5."),
    ],
)
def test_items_are_numbered_as_they_stand(blocks, expected):
    assert " ".join(label or "-" for label in labels(blocks)) == expected


def test_a_new_heading_is_numbered_like_the_others_of_its_rank():
    heading = Block("", "", "heading", 1)
    numbered = replace(heading, numbering=replace(LEGAL, rank=1, depth=1))
    title = replace(heading, numbering=Numbering("", (), rank=1))
    assert labels([title, heading, numbered, item(2, LEGAL)]) == ["", "4.", "5.", "(a)"]


def test_numbering_survives_json():
    assert Block.from_json(item(1, LEGAL).to_json()) == item(1, LEGAL)
