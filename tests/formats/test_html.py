import pytest

from simplifier.formats.blocks import Cell, Mark
from tests.formats.editing import Editing
from tests.formats.samples import HTML


def page(source):
    return Editing("a.html", source)


@pytest.mark.parametrize("word", ["obtain", "paper", "second", "one", "funds", "pounds"])
def test_all_else_is_kept_byte_for_byte(word):
    assert page(HTML).replace(word, "X").exported_text() == HTML.replace(word, "X", 1)


def test_structure_is_read_though_closing_tags_are_left_out():
    blocks = {block.text: block for block in page(HTML).blocks}
    assert (blocks["Your claim"].kind, blocks["Your claim"].level) == ("heading", 1)
    assert (blocks["your card"].kind, blocks["your card"].ordered) == ("item", False)
    assert (blocks["in time"].level, blocks["in time"].ordered) == (2, True)
    assert blocks["Costs"].cells == (Cell(0, 0, 0, columns=2, header=True),)
    assert blocks["ten pounds"].cells == (Cell(0, 1, 0, rows=2),)
    assert blocks["none"].cells == (Cell(0, 2, 1),)


def test_a_link_around_a_block_marks_its_text():
    [block] = page('<A title="a > b" HREF="/a?b&amp;c"><H2>Go <i>on</i></H2></A>').blocks
    assert block.marks == (Mark(0, 5, "link", "/a?b&c"), Mark(3, 5, "emphasis"))


def test_new_text_is_escaped():
    assert page("<p>Use it").replace("it", "<b> & é").exported_text() == (
        "<p>Use &lt;b&gt; &amp; &#233;"
    )


def test_a_declared_encoding_is_read_and_kept():
    source = '<meta charset="iso-8859-15"><p>It costs €5.</p>'
    editing = page(source.encode("iso-8859-15")).replace("€5", "€6 💊")
    assert editing.export().data == source.replace("€5", "€6 &#128138;").encode("iso-8859-15")


def test_a_split_closes_and_opens_the_elements_without_repeating_an_id():
    editing = page('<ul>\n  <li id="a" class="b"><a id="c" href="/">One. Two.</a></li>\n</ul>')
    assert editing.split_after("One. ").exported_text() == (
        '<ul>\n  <li id="a" class="b"><a id="c" href="/">One. </a></li>\n'
        '  <li class="b"><a href="/">Two.</a></li>\n</ul>'
    )


def test_a_join_removes_the_tags_between():
    assert page("<p>One</p>\n<p>Two</p>").join_at("Two").exported_text() == "<p>OneTwo</p>"


@pytest.mark.parametrize(
    "source",
    [
        "<p>One</p><!-- keep --><p>Two</p>",
        '<p>One</p><p id="target">Two</p>',
        "<div><p>One</p></div><p>Two</p>",
        "<p>One <code>open</p><p>Two</p>",
    ],
)
def test_no_join_may_lose_or_unbalance_markup(source):
    assert not page(source).blocks[1].joinable


def test_a_deleted_link_goes_but_an_anchor_stays():
    editing = page('<p>Go <a href="/">here</a> <a name="x">now</a>.</p>').replace(" here now", "")
    assert editing.exported_text() == '<p>Go<a name="x"></a>.</p>'


def test_typing_at_collapsed_white_space_adds_no_space():
    editing = page("<p><b>Go </b> on</p>").type_after("Go ", "up")
    assert page(editing.exported_text()).texts == ["Go upon"]


@pytest.mark.parametrize(
    ("declared", "saved"),
    [
        *((name, name) for name in ("gb2312", "shift_jis", "big5", "euc-kr", "macintosh")),
        *(("iso-8859-1", "cp1252"), ("iso-8859-1", "utf-8"), ("utf-8", "cp1252")),
        ("windows-1252", "utf-16"),
    ],
)
def test_a_page_is_read_as_it_was_saved_whatever_it_declares(declared, saved):
    source = f'<meta charset="{declared}"><p>It’s prior to noon, as we said.</p>'
    editing = page(source.encode(saved))
    assert editing.texts == ["It’s prior to noon, as we said."]
    export = editing.replace("prior to", "before").export()
    assert export.data == source.replace("prior to", "before").encode(saved)
