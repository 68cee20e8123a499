import pytest

from simplifier.errors import InputError
from simplifier.formats.blocks import OBJECT, Block, Mark, Protected
from simplifier.formats.composition import apply_operations
from simplifier.formats.operations import (
    Join,
    Restyle,
    Rewrite,
    SetMark,
    Split,
    edit_block,
    join_blocks,
    operation_from_json,
    split_block,
)
from simplifier.text.edits import Edit
from tests.formats.editing import restoring_marks

BLOCK = Block(
    "b0",
    f"You must notify {OBJECT} here.",
    marks=(Mark(9, 15, "strong"), Mark(18, 22, "link", "/a")),
    objects=(Protected("code", "root"),),
)


def marked(block):
    return [block.text[mark.start : mark.end] for mark in block.marks]


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ([Edit(9, 15, "tell")], ["tell", "here"]),
        ([Edit(0, 3, "We"), Edit(18, 22, "there")], ["notify", "there"]),
        ([Edit(15, 15, "!")], ["notify!", "here"]),
        ([Edit(9, 9, "not ")], ["notify", "here"]),
        ([Edit(22, 22, " now")], ["notify", "here"]),
        ([Edit(4, 12, "ver")], ["ify", "here"]),
        ([Edit(9, 15, "")], ["here"]),
    ],
)
def test_marks_follow_an_edit(edits, expected):
    assert marked(edit_block(BLOCK, edits)) == expected


@pytest.mark.parametrize("edit", [Edit(15, 18, ""), Edit(0, 0, OBJECT)])
def test_an_object_cannot_be_deleted_or_typed(edit):
    with pytest.raises(InputError, match="cannot be added or deleted"):
        edit_block(BLOCK, [edit])


def test_an_edit_may_rewrite_both_sides_of_an_object():
    assert edit_block(BLOCK, [Edit(0, 23, f"Tell {OBJECT}!")]).text == f"Tell {OBJECT}!"


def test_characters_that_no_file_can_hold_are_replaced_one_for_one():
    assert edit_block(Block("b0", ""), [Edit(0, 0, "a\x00\u2029\ud800\n")]).text == "a  \ufffd\n"


def test_a_join_undoes_a_split_anywhere():
    for at in range(len(BLOCK.text) + 1):
        assert join_blocks(*split_block(BLOCK, at, "new")) == BLOCK


@pytest.mark.parametrize(
    "operation",
    [
        Rewrite("b0", (Edit(0, 1, "é"),)),
        Split("b0", 2, "x"),
        Join("b0", "b1"),
        Restyle("b0", "item", 2, True),
        SetMark("b0", 0, 1, "link", True, "/a"),
    ],
)
def test_an_operation_survives_json(operation):
    assert operation_from_json(operation.to_json()) == operation


@pytest.mark.parametrize(
    "data",
    [
        None,
        {"op": "move"},
        {"op": "edit", "block": "b", "edits": [1]},
        {"op": "restyle", "block": "b", "kind": "code"},
        {"op": "restyle", "block": "b", "kind": "item", "level": "2"},
        {"op": "mark", "block": "b", "start": 0, "end": 1, "kind": ["strong"], "on": True},
    ],
)
def test_malformed_json_is_refused(data):
    with pytest.raises(InputError):
        operation_from_json(data)


@pytest.mark.parametrize(
    ("operation", "message"),
    [
        (Rewrite("b9", ()), "no block"),
        (Rewrite("b1", (Edit(0, 0, "a"),)), "cannot be edited"),
        (Split("b0", 1, "b1"), "already has"),
        (Split("b0", 99, "x"), "cannot be split at 99"),
        (Split("b0", 1, "<x>"), "block id"),
        (Split("b1", 0, "x"), "cannot be split"),
        (Join("b0", "b1"), "cannot be joined"),
        (Join("b0", "b2"), "right after"),
        (Restyle("b1", "paragraph"), "cannot be changed"),
        (Restyle("b0", "heading", 7), "1 to 6"),
        (SetMark("b0", 3, 99, "strong", True), "no span 3 to 99"),
        (SetMark("b0", 0, 3, "link", True, "JavaScript:go()"), "must lead to"),
        (SetMark("b0", 0, 3, "link", True, "\\\\share\\file"), "must lead to"),
    ],
)
def test_an_impossible_operation_says_why(operation, message):
    code = Block("b1", "", "code", editable=False, splittable=False)
    with pytest.raises(InputError, match=message):
        apply_operations([BLOCK, code, Block("b2", "", joinable=True)], [operation])


def test_a_heading_is_at_level_one_unless_the_restyle_says():
    assert operation_from_json({"op": "restyle", "block": "b", "kind": "heading"}).level == 1


def test_a_join_keeps_the_shape_of_the_first_block():
    blocks, heading = [BLOCK, Block("b1", "On.", joinable=True)], Restyle("b1", "heading", 2)
    [joined] = apply_operations(blocks, [heading, Join("b0", "b1")])
    assert (joined.kind, joined.text[-8:]) == ("paragraph", "here.On.")


@pytest.mark.parametrize(
    ("operation", "expected"),
    [
        (SetMark("b0", 4, 9, "strong", True), ["must notify", "here"]),
        (SetMark("b0", 11, 13, "strong", False), ["no", "fy", "here"]),
        (SetMark("b0", 20, 23, "link", True, "https://example.org"), ["notify", "he", "re."]),
        (SetMark("b0", 0, 23, "link", False), ["notify"]),
    ],
)
def test_a_mark_is_set_and_undone(operation, expected):
    [block] = apply_operations([BLOCK], [operation])
    assert marked(block) == expected
    assert apply_operations([block], restoring_marks(block, BLOCK)) == [BLOCK]


def test_deleted_text_gets_back_a_link_that_only_the_file_could_have_given():
    block = Block("b0", "See this.", marks=(Mark(4, 8, "link", "file:///a.doc"),))
    retyped = [Rewrite("b0", (Edit(4, 8, ""),)), Rewrite("b0", (Edit(4, 4, "this"),))]
    [plain] = apply_operations([block], retyped)
    assert apply_operations([block], retyped + restoring_marks(plain, block)) == [block]
