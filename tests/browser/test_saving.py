import pytest
from playwright.sync_api import expect

from tests.browser.editing import Editor

TEXT = "We open on Monday.\n\nBring your card.\n"
SAVES = "**/revisions/"


@pytest.fixture
def tabs(editor):
    editor.upload(TEXT)
    return editor, Editor(editor.page.context.new_page()).visit(editor.page.url)


def test_typing_while_the_server_is_down_is_saved_when_it_returns(editor):
    editor.upload(TEXT).page.context.set_offline(True)
    editor.type_after("card.", " And a pen.")
    expect(editor.saving).to_have_text("Not saved yet")
    expect(editor.page.get_by_text("You can keep typing")).to_be_visible()
    editor.page.keyboard.type("\nThank you.")

    editor.page.context.set_offline(False)
    expect(editor.saving).to_have_text("Saved")
    assert editor.download() == b"We open on Monday.\n\nBring your card. And a pen.\n\nThank you.\n"


def test_what_a_closed_tab_could_not_save_is_saved_by_the_next(editor):
    url = editor.upload(TEXT).page.url
    editor.page.route(SAVES, lambda route: route.abort())
    editor.type_after("card", " and pen")
    expect(editor.saving).to_have_text("Not saved yet")
    editor.page.close()
    expect(Editor(editor.page.context.new_page()).visit(url).text).to_contain_text("card and pen.")


def test_a_save_whose_answer_is_lost_counts_once(editor):
    editor.upload(TEXT).page.route(SAVES, lambda route: (route.fetch(), route.abort()), times=1)
    editor.type_after("card", "s")
    expect(editor.saving).to_have_text("Not saved yet")
    assert editor.analysed().download().decode() == TEXT.replace("card", "cards")


def test_two_tabs_merge_their_edits(tabs):
    first, second = tabs
    second.page.route("**/api/**", lambda route: route.abort())
    first.type_after("Monday.", "\nCome early.")
    second.type_over("We", "The shops")
    first.analysed()
    second.page.unroute_all()

    merged = ["The shops open on Monday.", "Come early.", "Bring your card."]
    for tab in tabs:
        expect(tab.paragraphs).to_have_text(merged)
    second.button("Undo").click()
    expect(first.paragraphs).to_have_text(["We open on Monday.", *merged[1:]])


@pytest.mark.parametrize(("choice", "day"), [("My version", "Friday"), ("saved version", "Sunday")])
def test_the_editor_chooses_when_two_tabs_change_the_same_words(
    tabs, choice, day, check_accessibility
):
    first, second = tabs
    second.page.route("**/api/**", lambda route: route.abort())
    first.type_over("Monday", "Sunday")
    first.analysed()
    second.type_over("Monday", "Friday")
    second.type_after("card", " and pen")
    second.page.unroute_all()

    expect(second.dialog.get_by_role("radio")).to_have_count(2)
    check_accessibility(second.page)
    second.dialog.get_by_label(choice).check()
    second.button("Use this choice").click()
    for tab in tabs:
        expect(tab.paragraphs).to_have_text([f"We open on {day}.", "Bring your card and pen."])
