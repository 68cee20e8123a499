import pytest

from simplifier.formats.blocks import Cell, Mark, Protected
from simplifier.formats.files import read
from tests.formats.editing import Editing
from tests.formats.samples import MARKDOWN


def markdown(text):
    return Editing("a.md", text)


def test_code_is_not_prose_and_exports_as_it_was():
    source = "To terminate the job, type `terminate --all`.\n\n```\nterminate --force\n```\n"
    editing = markdown(source)
    assert editing.texts == ["To terminate the job, type \ufffc.", "\ufffc"]
    assert editing.blocks[1].objects == (Protected("code", "terminate --force"),)
    assert editing.replace("terminate", "end").exported_text() == source.replace(
        "terminate", "end", 1
    )


def test_a_heading_and_each_list_item_are_blocks_of_their_own():
    editing = markdown("# What to bring\n\n- your card\n  1. your pills\n\n> Dr. Oak will see you.")
    assert [(b.kind, b.level, b.ordered) for b in editing.blocks] == [
        ("heading", 1, False),
        ("item", 1, False),
        ("item", 2, True),
        ("quote", 0, False),
    ]


def test_emphasis_and_links_are_marks():
    [block] = markdown("*See* <b>the</b> [**new** rules]({% page 'rules' %}) or [us](/a).").blocks
    assert block.text == "See the new rules or us."
    assert block.marks == (
        Mark(0, 3, "emphasis"),
        Mark(4, 7, "strong"),
        Mark(8, 11, "strong"),
        Mark(8, 17, "link"),
        Mark(21, 23, "link", "/a"),
    )


def test_table_cells_know_their_places():
    blocks = markdown("| Item | Cost |\n|-|-|\n| tea |\n").blocks
    assert [(b.text, b.cells, b.editable) for b in blocks] == [
        ("Item", (Cell(0, 0, 0, header=True),), True),
        ("Cost", (Cell(0, 0, 1, header=True),), True),
        ("tea", (Cell(0, 1, 0),), True),
        ("", (Cell(0, 1, 1),), False),
    ]


def test_it_says_what_was_not_analysed():
    assert read("a.md", MARKDOWN.encode()).notices == (
        "The front matter was not analysed.",
        "Kept, but not analysed: 3 pieces of code, 1 image.",
    )


@pytest.mark.parametrize("word", ["obtain", "paper", "café", "cheque", "twice", "pounds", "some"])
def test_all_else_is_kept_byte_for_byte(word):
    assert markdown(MARKDOWN).replace(word, "X").exported_text() == MARKDOWN.replace(word, "X", 1)


def test_a_word_has_its_line_and_column_in_the_file():
    reading = read("a.md", "# Title\n\n> é **&amp; \\*\n> so** obtain it\n".encode())
    assert reading.locate("b1", reading.blocks[1].text.index("obtain")) == (4, 8)


@pytest.mark.parametrize(
    ("source", "old", "new", "expected"),
    [
        ("Use it.", "it", "*a* [b] <c> snake_case", r"Use \*a\* \[b\] \<c> snake_case."),
        ("Use it.", "Use", "# Use", r"\# Use it."),
        ("Use **it** now.", "it ", "", "Use now."),
        ("Use **it all** now.", "all", "", "Use **it**  now."),
        ("**Use it.** Now.", " N", "N", "<strong>Use it.</strong>Now."),
        ("See [terms].\n\n[terms]: /a", "terms", "rules", "See [rules][terms].\n\n[terms]: /a"),
        ("|a|\n|-|\n|tea|", "tea", "x|y\nz", "|a|\n|-|\n|x\\|y<br>z|"),
        ("<p>Use it.</p>", "it", "* & <", "<p>Use * &amp; &lt;.</p>"),
    ],
)
def test_an_edit_never_turns_into_markup_or_breaks_any(source, old, new, expected):
    assert markdown(source).replace(old, new).exported_text() == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("One. Two.", "One.\n\nTwo."),
        ("One. 1986. Two", "One.\n\n1986\\. Two"),
        ("**One. Two.**", "**One.**\n\n**Two.**"),
        ("[One. Two](/a)", "[One.](/a)\n\n[ Two](/a)"),
        ("## One. Two.", "## One.\n\n## Two."),
        ("One. Two\n===", "One.\n===\n\nTwo\n==="),
        ("> - a\n>   - [x] One. Two.", "> - a\n>   - [x] One.\n>   - [ ] Two."),
        ("1. a\n\n   One. Two.", "1. a\n\n   One.\n\n   Two."),
        ("> One. Two.", "> One.\n>\n> Two."),
    ],
)
def test_a_split_makes_two_of_the_same_kind(source, expected):
    assert markdown(source).split_after("One.").exported_text() == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [("- One\n- Two\n", "- OneTwo\n"), ("> **One**\n>\n> **Two**", "> **OneTwo**")],
)
def test_a_join_removes_only_what_parted_the_two(source, expected):
    assert markdown(source).join_at("Two").exported_text() == expected


def test_paragraphs_with_other_markup_between_them_cannot_be_joined():
    assert not markdown("One\n\n[a]: /b\n\nTwo").blocks[1].joinable


def test_typing_after_a_link_stays_outside_it():
    assert markdown("[Go](/a)").type_after("Go", " on").exported_text() == "[Go](/a) on"
