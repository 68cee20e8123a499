"""An export finds the blocks that were stored, however the file reads now."""

from dataclasses import replace

import pytest

from simplifier.formats.blocks import OBJECT, Block, Mark, Protected
from simplifier.formats.files import read, write
from simplifier.formats.operations import operation_from_json
from tests.formats.editing import Editing
from tests.formats.samples import SAMPLES, docx, paragraph


def block(text, *objects, **shape):
    objects = tuple(Protected("code", label) for label in objects)
    return Block("", text.replace("¤", OBJECT), objects=objects, **shape)


def stored_as(name, data, *blocks):
    editing = Editing(name, data)
    editing.blocks = [replace(block, id=f"b{number}") for number, block in enumerate(blocks)]
    return editing, list(editing.blocks)


def test_edits_to_what_is_now_markup_are_exported_as_they_were_made():
    source = (
        "Intro.\n\n{{< highlight python >}}\nutilize = purchase\n{{< /highlight >}}\n\n"
        '!!! warning "Fees"\n\n    You must purchase a pass.\n\n'
        ":::caution\nPlease **utilize** the gate.\n:::\n\nIt is $a = purchase$.\n\nWe purchase.\n"
    )
    editing, blocks = stored_as(
        "a.md",
        source,
        block("Intro."),
        block("¤ utilize = purchase ¤", "{{< highlight python >}}", "{{< /highlight >}}"),
        block('!!! warning "Fees"'),
        block("¤", "You must purchase a pass.", kind="code", editable=False, splittable=False),
        block(":::caution Please utilize the gate. :::", marks=(Mark(18, 25, "strong"),)),
        block("It is $a = purchase$."),
        block("We purchase."),
    )
    for old, new in [("utilize", "use"), ("utilize", "use"), ("Fees", "Costs")]:
        editing.replace(old, new)
    for _ in range(3):
        editing.replace("purchase", "buy")
    expected = source.replace("utilize", "use").replace("purchase", "buy").replace("Fees", "Costs")
    assert editing.export(blocks=blocks).data.decode() == expected.replace("buy a", "purchase a")


def test_numbered_lines_that_were_stored_as_paragraphs_still_export():
    lines = block("1. Sign it."), block("2. Obtain a copy. Keep it.", joinable=True)
    editing, blocks = stored_as("a.txt", "1. Sign it.\n2. Obtain a copy. Keep it.\n", *lines)
    editing.replace("1.", "A.").replace("Obtain", "Get").split_after("copy. ")
    assert editing.export(blocks=blocks).data == b"A. Sign it.\n2. Get a copy. \n\nKeep it.\n"


def test_word_blocks_are_found_when_the_reader_gives_more_of_them():
    data = docx(paragraph("Hidden then.") + paragraph("Please obtain it."))
    editing, blocks = stored_as("a.docx", data, block("Please obtain it."))
    export = editing.replace("obtain", "get").export(blocks=blocks)
    assert read("a.docx", export.data).text == "Hidden then.\n\nPlease get it."


def test_the_stored_encoding_outranks_what_would_be_detected():
    data = "The café is open.".encode()
    editing, blocks = stored_as("a.txt", data, block(data.decode("cp1252")))
    export = editing.replace("open", "shut").export(blocks=blocks, encoding="cp1252")
    assert export.data == "The café is shut.".encode()


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html", "a.docx"])
def test_blocks_that_read_the_same_change_nothing(name):
    editing = Editing(name, SAMPLES[name])
    blocks = list(editing.blocks)
    editing.replace("obtain", "get").split_after("Please")
    assert read(name, editing.export(blocks=blocks).data).blocks == (
        read(name, editing.export().data).blocks
    )


def test_stored_operations_still_export():
    stored = [
        {"op": "edit", "block": "b0", "edits": [{"start": 0, "end": 6, "text": "Get"}]},
        {"op": "split", "block": "b0", "at": 8, "new": "x1"},
        {"op": "join", "block": "x1", "next": "b1"},
    ]
    data = b"Obtain it. Sign\n\n**it**.\n"
    export = write("a.md", data, map(operation_from_json, stored))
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
