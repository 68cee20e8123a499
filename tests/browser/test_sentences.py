import re

from playwright.sync_api import expect

from tests.formats.samples import docx, paragraph, unpack

SPLIT = (
    "We will look at your claim as soon as we get all of the forms that we need from you, "
    "and we will write to you within ten days of that date."
)
LIST = (
    "When you come to see us at the town hall next week, you must bring a copy of your lease, "
    "a letter from your bank, a recent gas bill and a photo of yourself."
)
PASSIVE = "The form was signed by the tenant."
NO_ACTOR = "Your claim will be checked next week."


def open_finding(editor, kind):
    editor.text.locator(f"[data-kind={kind}]").first.click()
    expect(editor.dropdown).to_be_visible()


def test_a_split_a_list_and_an_active_clause_are_undone_and_tracked(editor, check_accessibility):
    original = [SPLIT, LIST, PASSIVE]
    editor.upload(docx("".join(map(paragraph, original))), "letter.docx")
    steps = [
        (0, "Split", "from you. We will write"),
        (1, "list", "you must bring:"),
        (2, "active", "The tenant signed the form."),
    ]
    for index, label, result in reversed(steps):
        before = editor.outline()
        editor.paragraphs.nth(index).locator("[data-kind]").first.click()
        option = editor.options.filter(has=editor.page.locator("strong", has_text=label)).first
        expect(option.locator("ins").first).to_be_visible()
        if label == "list":
            expect(option.locator(".item")).to_have_count(4)
            expect(option).to_contain_text("grades easier")
            check_accessibility(editor.page)
        expect(editor.dropdown).not_to_contain_text("Confident")
        if option.get_attribute("aria-selected") == "false":
            option.click()
            assert editor.outline() == before
        option.click()
        expect(editor.text).to_contain_text(result)
        editor.press("Control+z")
        assert editor.outline() == before
        editor.press("Control+Shift+z")
    expect(editor.text.get_by_role("listitem")).to_have_count(4)

    tracked = unpack(editor.download("tracked changes"))["word/document.xml"].decode()
    split, *listed, active = re.findall(r"<w:p[ >].*?</w:p>", tracked, re.S)
    for changed in (split, listed[0], active):
        assert "<w:ins " in changed
    assert "and</w:delText>" in re.sub(r" ?we?</w:del", "</w:del", split)
    assert ["<w:numPr>" in each for each in listed] == [False, True, True, True, True]
    assert "was" in "".join(re.findall(r"<w:delText.*?</w:delText>", active))


def test_one_key_walks_a_sentence_before_its_clauses_and_words(editor):
    editor.upload(f"Obtain a pen. {SPLIT.replace('get all', 'obtain all')} {PASSIVE}")
    names = ["Obtain", "This sentence", "obtain", "was signed by the tenant"]
    for key, walk in {"Alt+ArrowDown": names, "Alt+ArrowUp": names[-2::-1]}.items():
        for name in walk:
            editor.press(key)
            expect(editor.dropdown).to_have_accessible_name(name)


def test_a_sentence_is_split_or_listed_at_the_caret(editor):
    editor.upload("We got your form and we will reply soon.\n\nBring a pen, a card and a photo.")
    editor.select("your ", caret_after=True)
    editor.press("Alt+Shift+Enter", "ArrowRight", "s")
    expect(editor.options).to_have_count(1)
    editor.press("Enter")
    expect(editor.paragraphs.first).to_have_text("We got your form. We will reply soon.")

    editor.select("a pen, a card and a ", caret_after=True)
    editor.press("Alt+Shift+S")
    expect(editor.dropdown).to_contain_text("have no verb")
    editor.press("Escape")
    editor.select("Bring ", caret_after=True)
    editor.press("Alt+Shift+L")
    editor.options.click()
    expect(editor.text.get_by_role("listitem")).to_contain_text(["a pen", "a card", "a photo"])


def test_a_passive_asks_who_acts(editor, check_accessibility):
    open_finding(editor.upload(NO_ACTOR), "passive")
    expect(editor.options.locator("strong")).to_have_text(["We", "You"])
    check_accessibility(editor.page)
    editor.page.get_by_label("Who acts, by name").fill("the Council")
    editor.press("Enter")
    expect(editor.options).to_have_count(3)
    editor.press("Enter")
    expect(editor.text).to_have_text("The Council will check your claim next week.")


def test_any_kind_is_kept_unkept_or_switched_off_for_the_document(editor):
    editor.upload(f"{SPLIT}\n\n{PASSIVE}\n\nTell the DWPX the date on which you left.")
    marks = {
        kind: editor.text.locator(f"[data-kind={kind}]")
        for kind in ("sentence", "passive", "wordy", "acronym")
    }
    expect(marks["acronym"]).to_have_text("DWPX")
    for kind in ("wordy", "sentence", "passive"):
        open_finding(editor, kind)
        editor.button("Keep").click()
        expect(marks[kind]).to_have_count(0)
    editor.press("Control+z")
    with editor.page.expect_response(lambda response: response.request.method == "PATCH"):
        editor.page.get_by_label("Acronyms").uncheck()
    editor.saved().page.reload()

    expect(marks.pop("passive").first).to_be_visible()
    for gone in marks.values():
        expect(gone).to_have_count(0)


def test_the_panel_shows_the_way_to_the_target_grade(editor):
    editor.upload(f"Hello there. {SPLIT}")
    distance, target = editor.page.locator("#distance"), editor.page.get_by_label("Target grade")
    expect(distance).to_have_text("On target")
    with editor.page.expect_response(lambda response: response.request.method == "PATCH"):
        target.fill("1")
        target.press("Enter")
    editor.page.reload()
    expect(distance).to_contain_text("above the target")
    editor.page.get_by_role("list", name="cost most").get_by_role("button").first.click()
    expect(editor.text.locator(".active").first).to_contain_text("We")
    expect(editor.dropdown).to_have_accessible_name("This sentence")
    target.fill("")
    target.press("Enter")
    expect(target).to_have_value("8")
