import pytest
from playwright.sync_api import expect

TEXT = "You must pay the fee within 30 days.\n\nThe fine is 50 pounds."


@pytest.fixture
def warnings(editor):
    return editor.page.get_by_role("region", name="Check the meaning").get_by_role("listitem")


def test_a_warning_stays_until_it_is_mended_or_dismissed(editor, warnings, check_accessibility):
    editor.start(TEXT).type_over("30", "60")
    editor.type_over("50", "80")
    expect(warnings).to_contain_text(["60", "80"])
    editor.page.reload()
    expect(warnings).to_have_count(2)
    check_accessibility(editor.page)

    editor.type_over("60", "30")
    expect(warnings).to_have_count(1)
    with editor.page.expect_response(lambda response: response.request.method == "DELETE"):
        warnings.get_by_role("button", name="Dismiss").click()
    editor.page.reload()
    expect(editor.analysed().text.locator(".warned")).to_have_count(0)


def test_a_change_made_just_before_a_download_is_shown_first(editor, check_accessibility):
    editor.start(TEXT).type_over("30", "60")
    editor.button("Download").click()
    editor.page.get_by_role("button", name="Your file").click()
    expect(editor.dialog.get_by_role("listitem")).to_contain_text("within 30 days")
    check_accessibility(editor.page)
    with editor.page.expect_download():
        editor.button("Download anyway").click()


def test_a_warning_or_a_finding_becomes_a_question_with_one_key(editor, warnings):
    editor.upload(f"{TEXT} Your claim will be checked next week.").type_over("30", "60")
    expect(warnings).to_have_count(1)
    editor.press("Alt+q", "Control+Enter")
    expect(editor.threads).to_contain_text("Is the meaning still right?")
    expect(editor.threads.locator("blockquote")).to_have_text(
        "You must pay the fee within 60 days."
    )

    editor.select("Your claim", caret_after=True)
    editor.press("Alt+ArrowDown", "q", "Control+Enter")
    expect(editor.threads.last).to_contain_text("Who does this: “be checked”?")
