from playwright.sync_api import expect

from simplifier.formats.files import read

TEXT = "You must pay the fee within 30 days.\n\nWe open at nine.\n"


def test_a_comment_follows_its_text_is_answered_and_goes_into_word(
    editor, colleague, check_accessibility
):
    ada = editor.start(TEXT)
    ben = colleague(ada)
    ada.select("the fee")
    ada.comment("Which <b>one</b>?")
    ben.type_over("You must pay", "Pay")
    ben.type_after("the ", "yearly ")
    for person in (ada, ben):
        expect(person.threads).to_contain_text("Which <b>one</b>?")
        expect(person.threads.locator("blockquote")).to_have_text("the yearly fee")

    ben.threads.click()
    ben.threads.get_by_role("textbox", name="Reply").fill("This one.")
    ben.button("Reply").dblclick()
    expect(ada.threads).to_contain_text("This one.")
    check_accessibility(ben.page)

    word = ada.download("A new, clean file")
    [thread] = read("text.docx", word).threads
    assert [(c.author, c.text) for c in (thread.comment, *thread.replies)] == [
        (ada.username, "Which <b>one</b>?"),
        (ben.username, "This one."),
    ]
    ben.button("Resolve").click()
    expect(ada.threads).to_have_count(0)
    ada.page.get_by_label("Show resolved").check()
    ada.threads.click()
    ada.button("Delete comment").click()
    ada.dialog.get_by_role("button", name="Delete").click()
    expect(ben.button("Resolved comments")).to_have_count(0)

    ada.start(word, "back.docx")
    expect(ada.threads).to_contain_text(ben.username)
    expect(ada.text.locator(".commented")).to_have_text("the yearly fee")


def test_the_pages_fit_a_phone(editor):
    editor.page.set_viewport_size({"width": 360, "height": 700})
    editor.start(TEXT).type_over("open", "start")
    editor.select("fee")
    editor.comment("Which one?")
    editor.text.locator(".commented").click()
    expect(editor.threads).to_be_in_viewport()
    url = editor.page.url
    for page in (url, url + "history/", url + "comparison/", "/documents/", "/glossaries/"):
        editor.page.goto(page)
        expect(editor.page.get_by_text("Loading…").locator("visible=true")).to_have_count(0)
        assert editor.page.evaluate("document.documentElement.scrollWidth") <= 360, page
