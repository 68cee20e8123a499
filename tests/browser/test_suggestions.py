from playwright.sync_api import expect


def test_an_upload_is_simplified_typed_in_reloaded_and_downloaded(editor):
    editor.upload("Kindly endeavour to arrive early.\r\n\r\nBring  your card.\r\n")
    editor.open("endeavour")
    expect(editor.option("try")).to_contain_text("Kindly try to arrive early.")
    editor.option("try").click()
    editor.type_after("early.", " We open at nine.")
    editor.page.reload()

    expect(editor.paragraphs.first).to_have_text("Kindly try to arrive early. We open at nine.")
    expected = b"Kindly try to arrive early. We open at nine.\r\n\r\nBring  your card.\r\n"
    assert editor.analysed().download() == expected


def test_own_wording_mends_the_article_and_one_undo_restores_all(editor):
    editor.upload("This is an arduous task.").open("arduous")
    editor.page.get_by_label("Your own wording").fill("hard")
    editor.press("Enter")
    expect(editor.text).to_have_text("This is a hard task.")
    editor.analysed().cut_off()

    editor.press("Control+z")
    expect(editor.text).to_have_text("This is an arduous task.")
    expect(editor.highlights).to_have_text(["arduous"])
    editor.press("Control+Shift+z")
    expect(editor.text).to_have_text("This is a hard task.")
    editor.reconnect()
    assert editor.analysed().download() == b"This is a hard task."


def test_the_keyboard_reaches_each_highlight_and_returns_to_the_text(editor):
    editor.upload("Obtain a form, complete it and retain a duplicate.")
    expect(editor.text).to_be_focused()
    words = editor.highlights.all_inner_texts()
    assert {"Obtain", "retain"} <= set(words)
    for word in words:
        editor.press("Alt+ArrowDown")
        expect(editor.dropdown).to_have_accessible_name(word)
        editor.press("Escape")
        expect(editor.dropdown).to_be_hidden()
        expect(editor.text).to_be_focused()

    editor.press("Alt+ArrowDown")
    expect(editor.dropdown.get_by_role("listbox")).to_be_focused()
    expect(editor.page.locator("#announcement")).to_contain_text("Obtain: ")
    editor.press("ArrowDown")
    expect(editor.options.nth(1 % editor.options.count())).to_have_attribute(
        "aria-selected", "true"
    )
    wording = editor.dropdown.locator("[aria-selected=true] strong").inner_text()
    editor.press("Enter")
    expect(editor.text).to_have_text(f"{wording} a form, complete it and retain a duplicate.")
    expect(editor.text).to_be_focused()


def test_emoji_do_not_shift_highlights_or_edits(editor):
    editor.upload("💊💊 Please obtain your tablets 🏥 prior to noon.")
    expect(editor.highlights).to_have_text(["obtain", "prior to"])
    editor.accept("prior to", "before")
    editor.accept("obtain", "get")
    editor.type_after("🏥", "🙂")
    assert editor.download().decode() == "💊💊 Please get your tablets 🏥🙂 before noon."


def test_any_selected_word_can_be_asked_about(editor):
    editor.upload("We live in a big house.").select("big")
    expect(editor.highlights).to_have_count(0)
    editor.press("Alt+Enter")
    expect(editor.dropdown).to_have_accessible_name("big")
    answer = editor.options.or_(editor.dropdown.get_by_text("No simpler word"))
    expect(answer.first).to_be_visible()


def test_a_keep_outlasts_a_reload_and_can_be_undone(editor):
    editor.upload("Obtain a form. Then obtain a pen.").open("Obtain")
    editor.button("Keep").click()
    expect(editor.highlights).to_have_text(["obtain"])
    editor.open("obtain")
    editor.button("Keep").click()
    editor.button("Undo").click()
    editor.page.reload()
    expect(editor.analysed().highlights).to_have_text(["obtain"])


def test_a_quotation_offers_nothing_until_it_is_unlocked(editor, check_accessibility):
    editor.upload("The lease says, “You shall vacate by May.” You must vacate by Monday.")
    expect(editor.text.locator("mark.locked", has_text="vacate")).to_have_count(1)
    editor.open("vacate")
    expect(editor.dropdown).to_contain_text("This is in a quotation")
    expect(editor.options).to_have_count(0)
    check_accessibility(editor.page)
    editor.button("Unlock this word").click()
    editor.option("leave").click()
    expect(editor.text).to_contain_text("“You shall leave by May.” You must vacate")


def test_the_readers_change_the_highlights_without_the_server(editor):
    editor.upload("The council will review the budget and announce its decision to residents.")
    before = editor.highlights.count()
    editor.page.route("**/api/v1/**", lambda request: None)
    editor.page.get_by_label("Readers", exact=True).select_option("a2")
    editor.page.get_by_label("Sensitivity").fill("1")
    assert editor.highlights.count() > before
    editor.page.unroute_all(behavior="ignoreErrors")


def test_a_fast_pass_goes_on_after_each_choice_and_stops_at_the_end(editor):
    editor.upload("Obtain a form. Utilize a pen. Retain a copy.").page.get_by_text(
        "Options"
    ).click()
    editor.page.get_by_label("Go to the next highlight").check()
    editor.press("Escape", "Alt+ArrowDown", "n", "k")
    expect(editor.dropdown).to_have_accessible_name("Retain")
    editor.press("k")
    expect(editor.page.get_by_text("You have reached the end")).to_be_visible()
    expect(editor.highlights).to_have_text(["Obtain"])


def test_a_digit_after_a_click_accepts_that_suggestion(editor):
    editor.upload("Please obtain a form.").open("obtain")
    wording = editor.options.first.locator("strong").inner_text()
    editor.press("1")
    expect(editor.text).to_have_text(f"Please {wording} a form.")


def test_the_dropdown_stands_clear_of_its_sentence_even_on_a_phone(editor):
    editor.upload("Please obtain a form " + "and a pen and some ink " * 3 + "from the desk today.")
    for width in (1280, 375):
        editor.page.set_viewport_size({"width": width, "height": 700})
        editor.open("obtain")
        card, sentence = editor.dropdown.bounding_box(), editor.paragraphs.first.bounding_box()
        assert card["y"] >= sentence["y"] + sentence["height"] > 0
        assert 0 <= card["x"] <= width - card["width"]
        expect(editor.highlights.first).to_be_in_viewport()
        assert editor.page.evaluate("document.documentElement.scrollWidth") <= width
        editor.press("Escape")


def test_the_next_highlight_is_a_locked_word_only_once_it_is_unlocked(editor):
    editor.upload("It says, “You must vacate and obtain it.” Retain a copy.")
    editor.press("Alt+ArrowDown")
    expect(editor.dropdown).to_have_accessible_name("Retain")
    editor.press("Escape")
    editor.open("vacate")
    editor.button("Unlock this word").click()
    editor.press("Escape")
    editor.select("says")
    editor.press("Alt+ArrowDown")
    expect(editor.dropdown).to_have_accessible_name("vacate")
    expect(editor.option("leave")).to_be_visible()

    editor.page.get_by_text("Options").click()
    editor.page.get_by_label("Lock quotations").uncheck()
    expect(editor.text.locator("mark.locked")).to_have_count(0)
    editor.press("Escape", "Alt+ArrowDown")
    expect(editor.dropdown).to_have_accessible_name("obtain")


def test_the_dropdown_moves_along_when_a_colleague_types_before_it(editor, colleague):
    other = colleague(editor.upload("Hello. Please obtain a form."))
    editor.open("obtain")
    other.type_after("Hello", " there")
    expect(editor.text).to_contain_text("Hello there.")
    editor.option("get").click()
    expect(editor.text).to_have_text("Hello there. Please get a form.")
