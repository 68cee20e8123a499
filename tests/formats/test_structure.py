"""Headings, lists and marks, in the syntax and the style of each text format."""

from random import Random

import pytest

from simplifier.formats.blocks import styles_of
from simplifier.formats.files import read
from simplifier.formats.numbering import labels
from simplifier.formats.operations import Restyle
from tests.formats.editing import AWKWARD, Editing

SEEDS = 60
ITEM, NUMBERED, PARAGRAPH = ("item", 1), ("item", 1, True), ("paragraph",)
MARKDOWN = """\
# Your claim

Please get a **signed _paper_ form** at the [café](https://example.org) and
send it to us in 1986. Read it,\\
then sign `it`.

Terms
-----
Bring these:
* [ ] your card
* your *funds*
    1. in cash,
       or by cheque
    2. in time

Then wait.

3. First step

   More on it.

   ```
   code
   ```

4. Second step

> We said so.
>
> - once
> - twice

!!! note "Fees"

    You must pay.

    Or else.

The end.[^1]

[^1]: A note.
"""
HTML = """\
<body>
  <h1 id="top">Your claim</h1>
  <p class=lead>Please get a <b>signed <i>paper</i> form</b> at the
     <a id="a1" href="/cafe">caf&eacute;</a>.</p>
  <!-- kept -->
  <p>Bring <span class="x">these</span>:
  <ul id="things"><li>your card<li>your funds<ol><li><p>in cash</p></li><li><p>in time</p></ol></ul>
  <ol start="3">
    <li><p>First step</p><p>More on it.</p><pre>code</pre></li>
    <li>Second step</li>
  </ol>
  <hr>
  <blockquote><p>We said so.</p></blockquote>
  <div>The end.</div>
</body>
"""


@pytest.mark.parametrize(
    ("name", "source", "shapes", "expected"),
    [
        ("a.md", "A\n\nB\n\nC\n\nD\n", {"B": ITEM, "C": ITEM}, "A\n\n- B\n- C\n\nD\n"),
        ("a.md", "* A\n\nB\n", {"B": ITEM}, "* A\n* B\n"),
        ("a.md", "A\r\n\r\nB\r\n", {"A": NUMBERED, "B": NUMBERED}, "1. A\r\n2. B\r\n"),
        ("a.md", "1) A\n1) B\n\nC", {"C": NUMBERED}, "1) A\n1) B\n1) C"),
        ("a.md", "1. A\n2. B\n3. C\n", {"B": ("item", 2)}, "1. A\n   - B\n2. C\n"),
        ("a.md", "+ A\n    + B\n+ C\n", {"C": ("item", 2)}, "+ A\n    + B\n    + C\n"),
        ("a.md", "- A\n- B\n  b\n- C\n", {"B": PARAGRAPH}, "- A\n\nB\nb\n\n- C\n"),
        ("a.md", "- A\n\n  ```\n  x\n  ```\n", {"A": PARAGRAPH}, "A\n\n```\nx\n```\n"),
        ("a.md", "A\n\n    code\n", {"A": ITEM}, "- A\n\n<!-- -->\n\n    code\n"),
        ("a.md", "A\nlong one\n", {"A": ("heading", 2)}, "## A long one\n"),
        ("a.md", "Top\n===\n\nFees\n", {"Fees": ("heading", 2)}, "Top\n===\n\nFees\n----\n"),
        ("a.md", "## 1. A {#a}\nB\n", {"A": PARAGRAPH}, '<a id="a"></a>1\\. A\n\nB\n'),
        ("a.md", "> A\n>\n> B\n", {"A": ITEM, "B": ITEM}, "> - A\n> - B\n"),
        ("a.txt", "A\n\nB\n\nC\n\nD\n", {"B": ITEM, "C": ITEM}, "A\n\n- B\n- C\n\nD\n"),
        ("a.txt", "• A\n• B\n\nC\n", {"A": PARAGRAPH, "C": ("item", 2)}, "A\n\n• B\n   • C\n"),
        ("a.txt", "A\n\nB\n", {"A": NUMBERED, "B": NUMBERED}, "1. A\n2. B\n"),
        ("a.html", '<p id="a">A</p>', {"A": ("heading", 2)}, '<h2 id="a">A</h2>'),
        (
            "a.html",
            "<p>A</p>\n<p>B</p>\n<p>C</p>",
            {"A": ITEM, "B": ("item", 2, True)},
            "<ul>\n  <li>A\n    <ol>\n      <li>B</li>\n    </ol>\n  </li>\n</ul>\n<p>C</p>",
        ),
        (
            "a.html",
            '<ul id="u" class="c">\n\t<li>A</li>\n\t<li>B</li>\n\t<li>C</li>\n</ul>',
            {"B": PARAGRAPH},
            '<ul id="u" class="c">\n\t<li>A</li>\n</ul>\n<p>B</p>\n'
            '<ul class="c">\n\t<li>C</li>\n</ul>',
        ),
        (
            "a.html",
            '<p>A</p>\n<ul class="c">\n  <li>B</li>\n</ul>',
            {"A": ITEM},
            '<ul class="c">\n  <li>A</li>\n  <li>B</li>\n</ul>',
        ),
    ],
)
def test_a_new_shape_is_written_in_the_files_own_style(name, source, shapes, expected):
    editing = Editing(name, source)
    for words, shape in shapes.items():
        editing.restyle(words, *shape)
    assert editing.exported_text() == expected


@pytest.mark.parametrize(
    ("name", "source", "change", "expected"),
    [
        ("a.md", "Pay it now.", ("it", "strong"), "Pay **it** now."),
        ("a.md", "_So_ pay it now.", ("it ", "emphasis"), "_So_ pay _it_ now."),
        ("a.md", "**Pay it now.**", (" it ", "strong", False), "**Pay** it **now.**"),
        ("a.md", "See [our fees](/f).", ("See our", "strong"), "**See** [**our** fees](/f)."),
        ("a.md", "_So_ unpaid.", ("un", "emphasis"), "<em>So</em> <em>un</em>paid."),
        ("a.html", "<p><b>So</b> pay it.", ("it", "strong"), "<p><b>So</b> pay <b>it</b>."),
        ("a.html", "<p>Pay <em>it</em>.", ("Pay ", "emphasis"), "<p><em>Pay it</em>."),
        ("a.txt", "Pay it now.", ("it", "strong"), "Pay it now."),
    ],
)
def test_a_mark_is_written_in_the_files_own_style(name, source, change, expected):
    assert Editing(name, source).mark(*change).exported_text() == expected


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("a.md", "1. A\n1. B\n\n   ```\n   x\n   ```\n1. C\n\nD\n\n7. E", "1. 2. 3. 7."),
        ("a.html", '<ol type="a" start="3"><li>A<li>B<li value="9">C</ol><ol><li>D', "c. d. i. 1."),
        ("a.txt", "1. A\n\nOn it.\n\n2. B\n5. C\n1. D\n", "1. 2. 5. 1."),
    ],
)
def test_numbered_items_have_their_real_numbers(name, source, expected):
    assert " ".join(labels(Editing(name, source).blocks)).split() == expected.split()


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_the_items_after_a_split_are_numbered_again(name):
    editing = Editing(name, "4. One.Two.\n5. Three.\n").split_after("One.")
    assert editing.exported_text() == "4. One.\n5. Two.\n6. Three.\n"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.md", "> # A\n> - B\n\n- <q>C</q> D"),
        ("a.html", "<blockquote><h1>A</h1><ul><li>B</ul></blockquote><p><q>C</q> D"),
    ],
)
def test_all_that_is_in_a_quotation_is_quoted(name, source):
    blocks = Editing(name, source).blocks
    assert [block.quoted for block in blocks] == [True, True, False]
    assert [(mark.kind, mark.end) for mark in blocks[2].marks] == [("quotation", 1)]


def visible(blocks):
    """A list cannot skip a level in these formats, so an item is told by the items above it."""
    found, levels, place = [], [], None
    for block in blocks:
        item, level = block.kind == "item", block.level * (block.kind != "heading")
        if place != (place := (block.quoted, block.part)):
            levels = []
        if block.kind != "code":
            levels = [above for above in levels if above + item <= level] + [level] * item
        styled = zip(block.text, styles_of(block), strict=True)
        letters = [(letter, style) for letter, style in styled if not letter.isspace()]
        kind = "paragraph" if block.kind == "quote" else block.kind
        rank = len(levels) if item else block.level * (kind == "heading")
        found.append((kind, rank, block.ordered, block.text.split(), letters))
    return found


@pytest.mark.parametrize(
    ("name", "source"), [("a.md", MARKDOWN), ("a.html", HTML)], ids=["md", "html"]
)
def test_an_export_reads_back_as_the_edited_document(name, source):
    for seed in range(SEEDS):
        editing, random = Editing(name, source), Random(seed)
        for _ in range(random.randint(1, 12)):
            before = editing.blocks, list(editing.operations)
            if random.random() < 0.3:
                editing.at_random(random, AWKWARD)
            else:
                editing.restructure_at_random(random)
            quotes = any(block.kind == "quote" and not block.quoted for block in editing.blocks)
            if quotes or not all(block.text.strip() for block in editing.blocks):
                editing.blocks, editing.operations = before
        exported = read(name, editing.export().data).blocks
        assert visible(exported) == visible(editing.blocks), (seed, editing.exported_text())


def test_plain_text_reads_back_with_its_lists():
    source = "Bring these:\n\n- your card\n- your funds\n\n1. Sign it.\n2. Keep it.\n\nThe end.\n"
    shapes = [PARAGRAPH, ITEM, NUMBERED, ("item", 2), ("item", 2, True), ("item", 3)]
    for seed in range(SEEDS):
        editing, random = Editing("a.txt", source), Random(seed)
        for block in random.choices(editing.blocks, k=4):
            editing.do(Restyle(block.id, *random.choice(shapes)))
        exported = read("a.txt", editing.export().data).blocks
        assert [(b.shape, b.text) for b in exported] == [(b.shape, b.text) for b in editing.blocks]
        assert labels(exported) == labels(editing.blocks)
