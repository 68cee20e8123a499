"""Two or three people in one document."""

import random
import re
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.editing import Editor
from tests.live import wait_for

TEXT = "We open on Monday. Come early.\n\nBring your card.\n"
REST = "Bring your card."

# What a key is about to delete, as the browser sees it.
WATCH_DELETIONS = """(text) => {
    window.deleted = "";
    const note = ({ key }) => {
        if (!["Enter", "Backspace"].includes(key)) return;
        const selection = getSelection();
        deleted += selection;
        if (key !== "Backspace" || !selection.isCollapsed) return;
        const before = document.createRange();
        before.setStart(selection.anchorNode.parentElement.closest(".section > *"), 0);
        before.setEnd(selection.anchorNode, selection.anchorOffset);
        deleted += before.toString().slice(-1);
    };
    addEventListener("keydown", note, true);
}"""


@pytest.fixture
def pair(editor, colleague):
    return editor.start(TEXT), colleague(editor)


def both_read(pair, *paragraphs):
    for person in pair:
        expect(person.paragraphs).to_have_text(list(paragraphs))


def test_each_sees_who_is_here_and_undoes_only_their_own_work(pair):
    ada, ben = pair
    expect(ada.page.get_by_role("list", name="Also in this document")).to_have_text(ben.username)
    ada.type_after("card", " and pen")
    ben.type_over("We", "Shops")
    both_read(pair, "Shops open on Monday. Come early.", "Bring your card and pen.")
    ben.button("Undo").click()
    both_read(pair, "We open on Monday. Come early.", "Bring your card and pen.")


def test_two_versions_of_the_same_words_both_stay_and_typing_goes_on(pair, check_accessibility):
    ada, ben = pair
    with ben.offline():
        ada.type_over("Monday", "Sunday")
        ada.saved()
        ben.type_over("Monday", "Friday")
        ben.type_after("early", " and")
    expect(ben.text).to_contain_text("Sunday")
    ben.page.keyboard.type(" queue")
    both_read(pair, "We open on Friday Sunday. Come early and queue.", REST)
    expect(ben.dialog).to_have_count(0)

    expect(ada.button("Keep “Friday”")).to_be_visible()
    check_accessibility(ada.page)
    ada.button("Keep “Sunday”").click()
    both_read(pair, "We open on Sunday. Come early and queue.", REST)
    expect(ben.threads).to_have_count(0)


def test_a_split_and_a_join_double_nothing_that_another_edits(pair):
    ada, ben = pair
    with ben.offline():
        ada.page.bring_to_front()  # For the End key, in Firefox.
        ada.select("Monday. ", caret_after=True)
        ada.press("Backspace", "Enter", "End", "Delete", "Space")
        ada.saved()
        ben.type_over("early", "at nine")
        ben.type_over("card", "pass")
    both_read(pair, "We open on Monday.", "Come at nine. Bring your pass.")


def test_letters_typed_at_one_place_do_not_alternate(pair):
    for person in pair:
        person.select("Bring ", caret_after=True)
    for letters in zip("abcd", "wxyz", strict=True):
        for person, letter in zip(pair, letters, strict=True):
            person.page.keyboard.type(letter)
        pair[0].saved()
    for person in pair:
        expect(person.paragraphs.last).to_have_text(re.compile("Bring (abcdwxyz|wxyzabcd)your"))


def test_unsent_work_is_carried_over_anothers_after_a_reload(pair):
    ada, ben = pair
    url = ben.page.url
    ben.cut_off()
    ben.type_over("early", "at nine")
    ben.press("Enter")
    ada.type_over("We open on Monday", "Shut")
    ada.saved()
    ben.page.close()
    again = Editor(ben.page.context.new_page()).visit(url)
    both_read([ada, again], "Shut. Come at nine", ".", REST)


def test_a_keep_that_waits_behind_a_clash_is_saved(editor, colleague):
    ada = editor.upload("Come on Monday to obtain it.")
    ben = colleague(ada)
    with ben.offline():
        ada.type_over("Monday", "any day")
        ada.saved()
        ben.type_over("Monday", "Friday")
        ben.open("obtain")
        ben.dropdown.get_by_role("button", name=re.compile(r"^Keep( K)?$")).click()
    both_read([ada, ben], "Come on Friday any day to obtain it.")
    expect(ada.analysed().highlights).to_have_count(0)


def test_what_the_server_refuses_stays_on_the_page(pair):
    ada, ben = pair
    with ben.offline():
        ben.type_after("card", " and a long pencil")
        ada.call("shares/", username=ben.username, access="view")
    refusal = ben.page.get_by_role("alert").filter(has_text="were not saved")
    expect(refusal).to_contain_text("and a long pencil")
    expect(ben.saving).to_have_text("View only")
    ben.button("Discard these changes").click()
    expect(refusal).to_have_count(0)


def test_three_people_working_at_random_lose_and_double_nothing(editor, colleague):
    people = [editor.start("ABCDEF\n\nGHIJKL\n\nMNOPQR"), colleague(editor), colleague(editor)]
    chance, letters = random.Random(14), map(chr, count(0x4E00))
    offline, comments, standing = set(), 0, set(editor.letters())
    for person in people:
        person.text.evaluate(WATCH_DELETIONS)

    def move(person):
        person.page.bring_to_front()
        action = chance.choice(
            [*["type"] * 4, "Enter", "Backspace", "join", "format", "comment", "network"]
        )
        letter, after = chance.choice(person.letters()), chance.random() < 0.6
        person.select(letter, caret_after=after)
        if action == "type":
            person.page.keyboard.insert_text(typed := next(letters) + next(letters))
            standing.update(typed)
            standing.discard(None if after else letter)
        elif action == "join":
            person.press("End", "Delete")
        elif action == "format":
            person.press(chance.choice(["Control+b", "Control+Shift+7", "Control+Alt+2"]))
        elif action == "network":
            (person.reconnect if person in offline else person.cut_off)()
            offline.symmetric_difference_update({person})
        elif action != "comment":
            person.press(action)
        elif person not in offline:
            person.comment(f"Why {letter}?")
            return 1
        return 0

    for _ in range(45):
        comments += move(chance.choice(people))
    for person in offline:
        person.reconnect()
    for person in people:
        standing -= set(person.saved().page.evaluate("deleted"))

    fresh = Editor(editor.page.context.new_page()).visit(editor.page.url)
    assert sorted(fresh.letters()) == sorted(standing)
    for person in people:
        wait_for(lambda person=person: person.outline() == fresh.outline(), "the same document")
        expect(person.threads.filter(has_text="Why")).to_have_count(comments)
