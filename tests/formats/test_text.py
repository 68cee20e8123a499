import codecs
import textwrap

import pytest

from simplifier.formats.files import read
from tests.formats.editing import Editing

PROSE = (
    "If you wish to appeal against the decision, you must write to the Regional Director within "
    "thirty days. Your letter must say why you think that the decision was wrong. We will answer "
    "it as soon as we can. Most people hear from us in May."
)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("encoding", "bom"),
    [
        ("utf-8", b""),
        ("utf-8", codecs.BOM_UTF8),
        ("utf-16-le", codecs.BOM_UTF16_LE),
        ("utf-16-be", codecs.BOM_UTF16_BE),
        ("utf-16-le", b""),
        ("utf-32-le", codecs.BOM_UTF32_LE),
        ("cp1252", b""),
    ],
)
@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_an_export_keeps_the_encoding_and_line_ends(name, encoding, bom, newline):
    def saved(text):
        return bom + text.replace("\n", newline).encode(encoding)

    editing = Editing(name, saved("Obtain the café’s menu.Then go.\n\nIt costs €5.\n"))
    assert editing.texts == ["Obtain the café’s menu.Then go.", "It costs €5."]
    editing.replace("Obtain", "Get").split_after("menu.")
    assert editing.export().data == saved("Get the café’s menu.\n\nThen go.\n\nIt costs €5.\n")


def test_a_character_that_the_encoding_lacks_makes_the_export_utf8():
    editing = Editing("a.txt", "The café is open.".encode("cp1252")).replace("open", "open 💊")
    assert editing.export().data == "The café is open 💊.".encode("utf-8-sig")


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html"])
def test_a_no_break_space_reads_as_a_space_and_stays_in_the_file(name):
    editing = Editing(name, "Pay 5\xa0pounds prior\xa0to noon.").replace("prior to", "before")
    assert editing.exported_text() == "Pay 5\xa0pounds before noon."


def test_offsets_count_code_points():
    editing = Editing("a.txt", "💊💊 Please obtain your tablets 🏥 prior to noon.")
    editing.replace("obtain", "get").replace("prior to", "before")
    assert editing.exported_text() == "💊💊 Please get your tablets 🏥 before noon."


@pytest.mark.parametrize("between", ["\n\n", "\n"])
@pytest.mark.parametrize("width", [40, 56, 72, 80, 100])
def test_hard_wrapped_lines_read_as_paragraphs(width, between):
    first = "It is short."
    wrapped = between.join([first, textwrap.fill(PROSE, width)])
    assert Editing("a.txt", wrapped).texts == [first, PROSE]


@pytest.mark.parametrize(
    "lines",
    [
        ["milk", "eggs", "a warm coat"],
        ["The Claims Office", "12 High Street", "Leeds"],
        [PROSE, PROSE, "Next steps", PROSE],
        ["(a) Send us the form that came with the letter, and", "(b) wait for our answer."],
        ["the name of the person who claims\tten pounds", "the name of the person who pays\tnone"],
    ],
)
def test_lines_that_were_not_wrapped_stay_apart(lines):
    assert Editing("a.txt", "\n".join(lines)).texts == lines


def test_bullets_make_list_items():
    editing = Editing(
        "a.txt", "• the card that we sent you with our last\n  letter\n    - a copy\n"
    )
    assert [(b.kind, b.level, b.text) for b in editing.blocks] == [
        ("item", 1, "the card that we sent you with our last letter"),
        ("item", 2, "a copy"),
    ]
    assert editing.split_after("a copy").exported_text().endswith("    - a copy\n    - \n")


def test_an_edit_leaves_the_other_line_ends_where_they_were():
    wrapped = textwrap.fill(PROSE, 60)
    assert Editing("a.txt", wrapped).replace("wish", "want").exported_text() == wrapped.replace(
        "wish", "want"
    )


def test_deleting_a_wrapped_line_does_not_end_the_paragraph():
    lines = textwrap.wrap(PROSE, 60)
    assert "\n\n" not in Editing("a.txt", "\n".join(lines)).replace(lines[1], "").exported_text()


def test_ligatures_are_read_as_letters_and_stay_in_the_file():
    editing = Editing("a.txt", "You need suﬃcient funds to get the beneﬁt.")
    assert editing.texts == ["You need sufficient funds to get the benefit."]
    editing.replace("sufficient", "enough")
    assert editing.exported_text() == "You need enough funds to get the beneﬁt."


@pytest.mark.parametrize(
    ("broken", "word"),
    [
        ("approxi-\nmately", "approximately"),
        ("long-\nterm", "long-term"),
        ("with-\nout", "without"),
        ("over-\npayment", "overpayment"),
        ("self-\nsufficient", "self-sufficient"),
        ("fibril-\nlation", "fibrillation"),
        ("non-\nEnglish", "non-English"),
        ("COVID-\n19", "COVID-19"),
        ("pre-\nand post-war", "pre- and post-war"),
        ("well-being and well-\nbeing", "well-being and well-being"),
    ],
)
def test_a_line_end_hyphen_goes_unless_it_belongs_to_the_word(broken, word):
    assert Editing("a.txt", f"It is {broken} for us.").texts == [f"It is {word} for us."]


def test_a_word_has_its_line_and_column_in_the_file():
    reading = read("a.txt", "Title\r\n\r\n💊 The wait is approxi-\r\n  mately two weeks.".encode())
    assert reading.locate("b1", reading.blocks[1].text.index("wait")) == (3, 7)
    assert reading.locate("b1", reading.blocks[1].text.index("two")) == (4, 10)


@pytest.mark.parametrize(
    "text", ["It costs £5.", "A naïve résumé.", "Take ½ at 5°C.", "It’s 5 µg."]
)
@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html"])
def test_short_english_from_windows_is_not_taken_for_another_code_page(name, text):
    reading = read(name, text.encode("cp1252"))
    assert (reading.blocks[0].text, reading.encoding) == (text, "cp1252")


def test_paragraphs_in_another_language_are_named():
    text = (
        "Please purchase a permit before parking. Call us for assistance.\n\n"
        "Vous devez obtenir un permis. Demandez une assistance à la réception.\n\n"
        "Por favor, compre un permiso antes de estacionar en la calle."
    )
    assert read("a.txt", text.encode()).notices == (
        "Paragraphs in another language were not analysed: "
        "“Vous devez obtenir un permis…”, “Por favor, compre un permiso…”.",
    )
