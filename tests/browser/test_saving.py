from playwright.sync_api import expect

from tests.browser.editing import Editor

TEXT = "We open on Monday.\n\nBring your card.\n"
SAVES = "**/revisions/"
LOSE_AN_ANSWER = """() => {
    const send = fetch;
    window.saves = 0;
    window.fetch = async (path, options) => {
        const answer = await send(path, options);
        if (path.endsWith("/revisions/") && !saves++) throw new TypeError("The answer was lost.");
        return answer;
    };
}"""


def test_typing_while_the_server_is_down_is_saved_when_it_returns(editor):
    editor.start(TEXT).cut_off()
    editor.type_after("card.", " And a pen.")
    expect(editor.saving).to_have_text("Not saved yet")
    expect(editor.page.get_by_text("You can keep typing")).to_be_visible()
    editor.page.keyboard.type("\nThank you.")

    editor.reconnect()
    expect(editor.saving).to_have_text("Saved")
    assert editor.download() == b"We open on Monday.\n\nBring your card. And a pen.\n\nThank you.\n"


def test_what_a_closed_tab_could_not_save_is_saved_by_the_next(editor):
    url = editor.start(TEXT).page.url
    editor.page.route(SAVES, lambda route: route.abort())
    editor.type_after("card", " and pen")
    expect(editor.saving).to_have_text("Not saved yet")
    editor.page.close()
    expect(Editor(editor.page.context.new_page()).visit(url).text).to_contain_text("card and pen.")


def test_a_save_whose_answer_is_lost_counts_once(editor):
    editor.start(TEXT).page.evaluate(LOSE_AN_ANSWER)
    editor.page.route("**/activity/**", lambda route: route.abort())
    editor.type_after("card", "s")
    editor.page.wait_for_function("() => window.saves > 1")
    editor.reconnect()
    assert editor.saved().download().decode() == TEXT.replace("card", "cards")
