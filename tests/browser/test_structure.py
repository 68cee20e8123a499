"""Headings, lists and emphasis, and the redline that shows them."""

import pytest
from playwright.sync_api import expect

from simplifier.formats.files import read
from simplifier.formats.numbering import labels

MARKED = "You **must** read [the rules](https://example.org/) now.\n\nThank you.\n"


def test_typing_habits_and_keys_make_headings_lists_and_bold(editor):
    editor.start("Intro\n", "note.md").select("Intro", caret_after=True)
    editor.page.keyboard.type("\n## Steps\n1. Sign\nOn page two")
    editor.press("Tab", "Enter", "Enter")
    editor.page.keyboard.type("Post it ")
    editor.press("Control+b")
    editor.page.keyboard.type("today\n\n- A pen")
    outline = ["p Intro", "h32 Steps", "ol1 1. Sign", "ol2 1. On page two"]
    assert editor.outline() == [*outline, "ol1 2. Post it today (today)", "ul1 A pen"]
    exported = read("note.md", editor.download()).blocks
    assert [(block.kind, block.level) for block in exported] == [
        *[("paragraph", 0), ("heading", 2), ("item", 1), ("item", 2), ("item", 1), ("item", 1)],
    ]


def test_the_toolbar_sets_and_clears_formatting(editor):
    editor.start("Fees\n\nPay now").select("Fees")
    editor.page.get_by_label("Style").select_option("Heading 1")
    editor.select("now")
    for name in ("Bold", "Bulleted list"):
        editor.button(name).click()
        expect(editor.button(name)).to_have_attribute("aria-pressed", "true")
    editor.saved().page.reload()
    assert editor.saved().outline() == ["h21 Fees", "ul1 Pay now (now)"]
    editor.select("now")
    for name in ("Bold", "Bulleted list"):
        editor.button(name).click()
    assert editor.outline() == ["h21 Fees", "p Pay now"]


def test_items_show_the_numbers_that_the_file_will_have(editor):
    source = "3. One\n\n   More.\n\n4. Two\n   - Aside\n5. Three\n   1. Inner\n\nEnd.\n\n1. Anew\n"
    editor.start(source, "list.md").type_after("One", "\nNew")
    shown = editor.text.locator("[data-label]").evaluate_all(
        "(all) => all.map((e) => e.dataset.label)"
    )
    assert shown == ["3.", "4.", "5.", "6.", "1.", "1."]
    assert shown == [label for label in labels(read("list.md", editor.download()).blocks) if label]


def test_pasted_lists_stay_lists(editor):
    editor.start("Bring:").select("Bring:", caret_after=True)
    editor.paste("- a card\n  - a blue one\n- a pen")
    editor.press("Enter", "Enter")
    editor.paste("Sign\nPost", "<ol>\n<li><p><b>Sign</b></p></li>\n<li>Post</li></ol>")
    editor.press("Enter", "Enter")
    word = "<p style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>·</span>Wait</p>"
    editor.paste("· Wait", word)
    assert editor.outline() == [
        *["p Bring:", "ul1 a card", "ul2 a blue one", "ul1 a pen"],
        *["ol1 1. Sign (Sign)", "ol1 2. Post", "ul1 Wait"],
    ]


@pytest.mark.parametrize("keys", [("Delete", "Control+z"), ("Control+x", "Control+v")])
def test_bold_and_links_come_back_with_their_words(editor, keys):
    editor.start(MARKED, "note.md").select("must read the rules")
    editor.press(keys[0])
    expect(editor.paragraphs.first).to_have_text("You now.")
    editor.saved().press(keys[1])
    expect(editor.text.get_by_role("link")).to_have_text("the rules")
    assert editor.download().decode() == MARKED


def test_the_redline_shows_changes_in_place_and_reverts_one(editor, check_accessibility):
    editor.start(MARKED, "note.md").button("Show changes").click()
    editor.select("must ")
    editor.press("Delete")
    editor.type_over("now", "today")
    editor.select("Thank")
    editor.press("Control+Alt+1")
    expect(editor.text.locator("del")).to_have_text(["must", "now"])
    expect(editor.text.locator("ins")).to_have_text(["today"])
    expect(editor.text.locator(".restyled")).to_have_text("Thank you.")
    check_accessibility(editor.page)

    editor.text.locator(".restyled").click()
    editor.button("Revert the style").click()
    editor.text.locator("del").first.click()
    editor.button("Revert").click()
    expect(editor.text.locator("del")).to_have_text(["now"])
    assert editor.download().decode() == MARKED.replace("now", "today")
