"""Stored operations name blocks and offsets. If a test here fails, old documents would export
wrongly: keep the old reader, and give the new one a new ``VERSION``."""

import pytest

from simplifier.errors import InputError
from simplifier.formats.files import VERSION, read, write
from simplifier.formats.operations import operation_from_json
from tests.formats.samples import SAMPLES

# "+" marks a block that can be joined to the one before it, and "¤" an object.
VERSION_1 = {
    "a.txt": [
        "Your claim",
        "+Please obtain a form at the café and send it to us prior to the end of May. "
        "It takes approximately two weeks.",
        *("your card", "+sufficient funds", "1. Sign it.", "+2. Keep a copy."),
    ],
    "a.md": [
        *("Your claim", "Who can apply", "Terms"),
        "Please obtain a signed paper form at the café and send it & the ¤ to us in 1986. "
        "Read the terms, 2 * 3, now.¤",
        "+A second\nparagraph with ¤ and ¤.\nIt ends here.",
        *("your card", "+sufficient funds", "in cash, or by cheque", "+in time"),
        *("We said so once.", "+And twice.", "Item", "Cost", "a | b", "ten pounds", "none", ""),
        *("¤", "Inside some HTML.", "A note on it."),
    ],
    "a.html": [
        *("Your claim", "Please obtain a signed paper form at the café & send ¤."),
        *("+A second\nparagraph with ¤ in it.", "+A third one."),
        *("your card", "+sufficient funds", "in cash", "+in time"),
        *("Costs", "ten pounds", "", "none", "¤"),
    ],
    "a.docx": [
        *("Your claim", "+Please obtain a signed form at the café¤"),
        *("+Fees commence soon,\ton page\n¤of this guide", "+", "+Dear new member¤."),
        *("+your card", "+your funds", "+in cash", "Costs", "ten pounds", "now", "later"),
        *("The end.", "In a box", "+In a box", "A note on it.", "Claims office", "Page ¤"),
    ],
    "a.pdf": [
        "Your claim",
        "Please obtain a form at the office and send it to us. The wait is approximately two "
        "weeks, and you need sufficient funds to get the benefit of long-term care.",
        *("+Bring these with you.", "your card", "+your funds"),
    ],
}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_gives_the_blocks_that_it_always_gave(name):
    reading = read(name, SAMPLES[name])
    assert reading.version == 1
    assert [block.id for block in reading.blocks] == [f"b{n}" for n in range(len(reading.blocks))]
    found = ["+" * b.joinable + b.text.replace("\ufffc", "¤") for b in reading.blocks]
    assert found == VERSION_1[name]


def test_stored_operations_still_export():
    stored = [
        {"op": "edit", "block": "b0", "edits": [{"start": 0, "end": 6, "text": "Get"}]},
        {"op": "split", "block": "b0", "at": 8, "new": "x1"},
        {"op": "join", "block": "x1", "next": "b1"},
    ]
    data = b"Obtain it. Sign\n\n**it**.\n"
    export = write("a.md", data, map(operation_from_json, stored), version=1)
    assert export.data == b"Get it.\n\nSign**it**.\n"


def test_a_very_long_paragraph_is_several_blocks_and_still_one_paragraph():
    data = ("Please obtain a form. " * 1000).strip().encode()
    reading = read("a.txt", data)
    assert [len(block.text) for block in reading.blocks] == [9988, 9988, 2023]
    assert not any(block.joinable for block in reading.blocks)
    assert reading.locate("b1", 7) == (1, 9996)
    edit = {"op": "edit", "block": "b1", "edits": [{"start": 0, "end": 6, "text": "Do"}]}
    assert (
        write("a.txt", data, [operation_from_json(edit)]).data == data[:9988] + b"Do" + data[9994:]
    )
    assert write("a.md", data, [], format="txt").data == data + b"\n"


def test_a_document_from_a_later_release_is_refused():
    with pytest.raises(InputError, match="newer"):
        write("a.txt", b"Some text.", [], version=VERSION + 1)
