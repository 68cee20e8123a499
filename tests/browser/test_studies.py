"""The whole loop, from a new study to the editor's flags and back."""

import re

import pytest
from playwright.sync_api import expect

from tests.adapt.test_rewrites import BUT, PLACES
from tests.browser.editing import Editor

TEXTS = """\
Tenants may use the garden in summer. Please keep the kitchen clean, and do not obstruct the \
stairs. We will subsequently inspect every room and replace any broken lamp or chair.
---
The garden gate stays locked at night. If the kitchen tap leaks, notify the office so that we \
can expedite the repair. You must reimburse us for any additional key that you request."""
TRAINING_MS = 600_000
HARD = ("garden", "kitchen")
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def admin_page(page, log_in):
    log_in(page, "admin")
    return page


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def heading(page, name):
    expect(page.get_by_role("heading", name=name)).to_be_visible()


def make_study(page, kind, name, check, **settings):
    page.goto("/studies/")
    press(page, "New study")
    press(page, kind)
    expect(page.get_by_role("link", name=kind)).to_have_attribute("aria-current", "page")
    fields = {"name": name, "text": TEXTS, "answers_per_item": 3, "threshold": 2, **settings}
    for field, value in fields.items():
        page.locator(f"[name={field}]").fill(str(value))
    check(page)
    press(page, "Make the study")
    page.get_by_role("link", name="Preview").click()
    expect(page.get_by_text("Nothing here is saved")).to_be_visible()
    check(page)
    press(page, "Back to the study")
    press(page, "Open the study")
    page.get_by_role("link", name="Settings").click()
    page.get_by_label("Anyone with the study link").check()
    press(page, "Save")
    link = page.get_by_label("Study link", exact=True).input_value()
    check(page)
    page.get_by_role("link", name="Dashboard").click()
    return page.url, link


def mark_by_keyboard(page):
    page.keyboard.press("Enter")
    expect(page.get_by_text("more before you send")).to_be_visible()
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("checkbox").first).not_to_be_focused()
    page.keyboard.press("Home")
    for word in page.locator(".word").all_inner_texts():
        if word in HARD:
            page.keyboard.press("Space")
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")


def judge_by_keyboard(page):
    page.keyboard.type("yy" + "n" * (page.get_by_role("radiogroup").count() - 2))
    page.keyboard.press("Enter")


def mark_by_touch(page):
    for word in (*HARD, "any"):
        page.get_by_label(word, exact=True).first.tap()
    page.get_by_role("button", name="Send").tap()


def judge_by_touch(page):
    for option in page.get_by_role("radio", name="Yes").all():
        option.tap()
    page.get_by_label("A better substitute").fill("plain")
    page.get_by_role("button", name="Send").tap()


def annotate(page, answer, items, check):
    heading(page, re.compile("Words|Substitutes"))
    check(page)
    press(page, "Start")
    for number in range(1, items + 1):
        expect(page.get_by_text(f"Item {number} of {items}")).to_be_visible()
        page.wait_for_load_state()
        if number == 1:
            check(page)
        answer(page)
    heading(page, "Thank you")
    check(page)


def test_labels_from_studies_change_the_editors_flags_until_rolled_back(
    admin_page, new_page, account, log_in, check_accessibility
):
    page, check = admin_page, check_accessibility
    words = make_study(page, "Mark complex words", "Words", check, passage_tokens=35, min_marks=2)
    substitutes = make_study(page, "Judge substitutes", "Substitutes", check, size=2)

    for check_once in (check, lambda page: None):
        log_in(member := new_page(), account("annotator"))
        for name, answer in (("Words", mark_by_keyboard), ("Substitutes", judge_by_keyboard)):
            member.goto("/annotate/")
            check_once(member)
            press(member, f"Begin {name}")
            annotate(member, answer, 2, check_once)
    guest = new_page(**PHONE)
    for (_, link), answer in ((words, mark_by_touch), (substitutes, judge_by_touch)):
        guest.goto(f"{link}?PROLIFIC_PID=5f3a&STUDY_ID=1")
        annotate(guest, answer, 2, check)
        expect(guest.get_by_label("Your completion code")).to_have_value(re.compile("^.{8}$"))

    for (dashboard, _), chart in ((words, "number of votes"), (substitutes, "by rank")):
        page.goto(dashboard)
        expect(page.locator(".stat").first).to_contain_text("6 of 6")
        expect(page.get_by_role("img", name=chart)).to_be_visible()
        expect(page.get_by_role("row", name="alpha")).to_have_text(re.compile(r"\d\.\d\d"))
        check(page)
        for tab in ("Annotators", "Export and import", "Items", "Item 1"):
            page.get_by_role("link", name=tab, exact=True).click()
            page.wait_for_load_state()
            check(page)
    page.get_by_role("radio", name="No", exact=True).first.check()
    press(page, "Save")
    expect(page.get_by_text("The item is saved")).to_be_visible()
    page.get_by_role("link", name="Items", exact=True).click()
    expect(page.get_by_text("1 ruled")).to_be_visible()

    log_in((editor := Editor(new_page())).page, account())
    editor.upload("We had lunch in the kitchen, then walked round the garden.")
    expect(editor.highlights).to_have_count(0)

    page.goto("/models/")
    press(page, "Retrain")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_role("link", name="Compare it").click(timeout=TRAINING_MS)
    expect(page.get_by_role("row", name="garden").filter(has_text="not flagged")).to_be_visible()
    check(page)
    press(page, "Activate")
    expect(page.get_by_text("is now active")).to_be_visible()
    check(page)
    expect(editor.highlights).to_have_text(["kitchen", "garden"])

    press(page, "Roll back")
    expect(editor.highlights).to_have_count(0)


def test_verdicts_on_rewrites_change_an_editors_suggestion_until_rolled_back(
    admin_page, new_page, account, log_in, check_accessibility
):
    page, sentences = admin_page, [BUT.format(place) for place in PLACES[:20]]
    log_in((editor := Editor(new_page())).page, account())
    editor.upload(sentences[0])
    flags = f"/api/v1/documents/{editor.page.url.split('/')[4]}/flags/?kinds=sentence"

    def offered():
        editor.page.reload()
        (flag,) = editor.analysed().page.request.get(flags).json()["results"]
        return [suggestion["text"] for suggestion in flag["suggestions"]]

    shipped = offered()[0]
    settings = {"text": "\n\n".join(sentences), "answers_per_item": 1, "threshold": 1}
    dashboard, link = make_study(
        page, "Judge sentence rewrites", "Rewrites", lambda page: None, **settings
    )
    (guest := new_page()).goto(f"{link}?PROLIFIC_PID=5f3a")
    press(guest, "Start")
    for number in range(1, len(sentences) + 1):
        expect(guest.get_by_text(f"Item {number} of {len(sentences)}")).to_be_visible()
        expect(guest.get_by_role("radio").first).to_be_focused()
        if number == 1:
            check_accessibility(guest)
        guest.keyboard.type("3" * guest.get_by_role("radiogroup").count())
        guest.keyboard.press("Enter")
    heading(guest, "Thank you")
    page.goto(dashboard)
    heading(page, "Verdicts")

    page.goto("/models/")
    press(page, "Retrain")
    page.get_by_role("link", name="Compare it").click(timeout=TRAINING_MS)
    expect(page.locator(".stat", has_text="First suggestions changed")).to_contain_text(
        re.compile("[1-9]")
    )
    press(page, "Activate")
    expect(page.get_by_text("is now active")).to_be_visible()
    assert shipped not in offered()

    press(page, "Roll back")
    expect(page.get_by_text("“Shipped model” is now active")).to_be_visible()
    assert offered()[0] == shipped


def test_an_import_names_the_line_at_fault_and_then_succeeds(admin_page, check_accessibility):
    page, line = (
        admin_page,
        '{"text": "An onerous task.", "start": 3, "end": 10, "complex": true}\n',
    )
    page.goto("/studies/import/")
    for content, outcome in ((line + "{oops", "Line 2: "), (line, "added: 1.")):
        file = {"name": "labels.jsonl", "mimeType": "text/plain", "buffer": content.encode()}
        page.get_by_label("JSON Lines or MTurk results").set_input_files(file)
        page.get_by_role("button", name="Import").click()
        expect(page.get_by_text(outcome)).to_be_visible()
        check_accessibility(page)
    page.goto("/studies/")
    expect(page.get_by_role("link", name="Imported word labels")).to_be_visible()
    check_accessibility(page)
