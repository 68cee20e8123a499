from playwright.sync_api import expect

RECIPIENTS = "The recipient signs first. Then the recipient keeps a copy. Recipients can appeal."
DEDUCTIBLE = "You pay the deductible first. After the deductible, we pay."


def test_one_change_is_offered_for_the_others_in_their_number_and_case(editor, check_accessibility):
    editor.upload(RECIPIENTS).open("recipient")
    editor.page.get_by_label("Your own wording").fill("payee")
    editor.press("Enter")
    editor.button("Change them too").click()
    expect(editor.dialog.locator("ins")).to_have_text(["payee", "Payees"])
    check_accessibility(editor.page)
    editor.button("Make the changes").click()

    changed = "The payee signs first. Then the payee keeps a copy. Payees can appeal."
    expect(editor.text).to_have_text(changed)
    assert editor.download().decode() == changed
    editor.button("Undo").click()
    expect(editor.text).to_have_text(RECIPIENTS.replace("recipient", "payee", 1))


def test_keep_everywhere_is_one_undo(editor):
    recipients = editor.upload(RECIPIENTS).highlights.filter(has_text="recipient")
    editor.open("recipient")
    editor.button("Keep everywhere").click()
    expect(recipients).to_have_count(0)
    editor.press("Control+z")
    expect(recipients).to_have_count(3)
    editor.page.reload()
    expect(recipients).to_have_count(3)


def test_a_term_is_explained_at_its_first_use_in_the_editors_words(editor):
    editor.upload(DEDUCTIBLE).highlights.last.click()
    editor.button("Keep and explain").click()
    editor.dialog.get_by_label("Short definition").fill("your share")
    editor.press("Enter")
    expect(editor.text).to_have_text(DEDUCTIBLE.replace(" first", " (your share) first"))
    expect(editor.analysed().highlights.filter(has_text="deductible")).to_have_count(0)
    editor.press("Control+z")
    expect(editor.text).to_have_text(DEDUCTIBLE)
    expect(editor.highlights.filter(has_text="deductible")).to_have_count(2)


def test_confident_suggestions_are_previewed_and_only_the_ticked_ones_made(editor):
    original = "Please utilize the stairs. Your physician will commence at noon."
    editor.upload(original).button("Accept all confident…").click()
    rows = editor.dialog.get_by_role("listitem")
    rows.filter(has=editor.page.locator("del", has_text="utilize")).get_by_role(
        "checkbox"
    ).uncheck()
    wordings = rows.filter(has=editor.page.locator(":checked")).locator("ins").all_inner_texts()
    assert wordings
    expect(editor.text).to_have_text(original)
    editor.button("Make the changes").click()

    for wording in ("utilize", *wordings):
        expect(editor.text).to_contain_text(wording)
    editor.press("Control+z")
    expect(editor.text).to_have_text(original)


def test_a_word_added_to_the_glossary_is_no_longer_flagged(editor, check_accessibility):
    editor.upload(DEDUCTIBLE).open("deductible")
    editor.button("Add to glossary").click()
    check_accessibility(editor.page)
    editor.button("Save").click()
    expect(editor.highlights.filter(has_text="deductible")).to_have_count(0)


def test_a_party_becomes_we_everywhere_as_one_undo(editor, check_accessibility):
    original = "The Council keeps your data. Write to the Council about the Council's rules."
    editor.upload(original).button("We and you…").click()
    editor.dialog.get_by_label("A party").fill("the Council")
    expect(editor.dialog.get_by_role("listitem")).to_have_count(3)
    check_accessibility(editor.page)
    editor.button("Make the changes").click()
    expect(editor.text).to_have_text("We keep your data. Write to us about our rules.")
    editor.press("Control+z")
    expect(editor.text).to_have_text(original)


def test_the_dialect_can_be_changed(editor):
    editor.start("The colour of the centre is grey.").page.get_by_text("Options").click()
    with editor.page.expect_response(lambda response: response.request.method == "PATCH"):
        editor.page.locator("#dialect").select_option("en-US")
    editor.page.reload()
    expect(editor.text).to_have_attribute("lang", "en-US")
