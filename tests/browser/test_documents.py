from pathlib import Path

from playwright.sync_api import expect

from tests.browser.editing import Editor

DROP = """(files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


def saved_by(editor, button):
    with editor.page.expect_download() as download:
        editor.button(button).click()
    return Path(download.value.path()).read_text("utf-8-sig")


def test_documents_are_dropped_searched_renamed_and_deleted(editor, check_accessibility):
    page, titles = editor.page, editor.page.get_by_role("rowheader").get_by_role("link")
    expect(page.get_by_text("No documents yet")).to_be_visible()
    page.evaluate(DROP, [["fees.txt", "Pay the fee."], ["none.txt", ""], ["map.md", "Turn left."]])
    expect(titles).to_have_text(["map", "fees"])
    expect(page.get_by_role("alert").filter(has_text="none.txt")).to_contain_text("empty")
    check_accessibility(page)

    page.get_by_label("Search").fill("left")
    expect(titles).to_have_text(["map"])
    editor.button("Rename map").click()
    editor.dialog.get_by_label("Title").fill("<i>Route</i>")
    editor.press("Enter")
    editor.button("Delete <i>Route</i>").click()
    check_accessibility(page)
    editor.button("Delete").click()
    expect(page.get_by_text("No document matches")).to_be_visible()


def test_pasted_text_opens_for_the_chosen_readers(editor):
    editor.page.get_by_label("Readers").select_option("child")
    editor.button("Paste text").click()
    editor.dialog.get_by_label("Text").fill("Wash your hands.\n\nDry them.")
    editor.button("Open in the editor").click()
    expect(editor.analysed().paragraphs).to_have_text(["Wash your hands.", "Dry them."])
    expect(editor.page.get_by_label("Readers", exact=True)).to_have_value("child")


def test_a_sample_shows_its_readability_and_every_part_is_accessible(editor, check_accessibility):
    page = editor.page
    page.get_by_role("button", name="knee surgery").click()
    editor.analysed().accept("approximately", "about")
    expect(page.locator("#levels tr")).to_have_count(4)
    page.wait_for_function(
        """() => {
            const share = (side) => parseFloat(document.getElementById(`hard-${side}`).textContent);
            return share("after") < share("before");
        }"""
    )
    editor.press("Alt+ArrowDown")
    check_accessibility(page)
    editor.press("?")
    expect(editor.dialog).to_have_accessible_name("Keyboard shortcuts")
    check_accessibility(page)
    editor.press("Escape", "Escape", "Control+/")
    expect(editor.dialog).to_have_accessible_name("Keyboard shortcuts")
    editor.press("Escape", "Control+s")
    expect(page.get_by_role("button", name="Your file")).to_be_focused()
    check_accessibility(page)


def test_history_lists_compares_exports_and_restores(editor, check_accessibility):
    page = editor.upload("Please obtain a form.").page
    editor.accept("obtain", "get")
    page.get_by_role("link", name="History").click()
    expect(page.locator("#revisions :is(del, ins)")).to_have_text(["obtain", "get"])
    check_accessibility(page)
    assert "obtain,get" in saved_by(editor, "Export change log")

    page.get_by_role("link", name="Compare with the original").click()
    expect(page.get_by_role("cell")).to_have_text(["Please obtain a form.", "Please get a form."])
    check_accessibility(page)
    page.get_by_role("link", name="Revisions").click()
    editor.button("Restore the original").click()
    editor.button("Restore").click()
    expect(page.get_by_text("Restored the original.")).to_be_visible()
    page.get_by_role("link", name="Back to the text").click()
    expect(editor.text).to_have_text("Please obtain a form.")


def test_a_viewer_reads_until_allowed_to_edit(
    editor, new_page, account, log_in, check_accessibility
):
    username, other = account(), Editor(new_page())
    editor.upload("Please obtain a form.").button("Share").click()
    editor.dialog.get_by_label("Username").fill(username)
    editor.dialog.get_by_label("Access").select_option("view")
    editor.button("Add").click()
    expect(editor.dialog.get_by_role("listitem")).to_contain_text(username)
    check_accessibility(editor.page)

    log_in(other.page, username)
    other.page.get_by_role("rowheader").get_by_role("link").click()
    expect(other.saving).to_have_text("View only")
    expect(other.text).to_have_attribute("aria-readonly", "true")
    other.accept("obtain", "get")
    expect(other.text).to_have_text("Please obtain a form.")
    check_accessibility(other.page)

    editor.dialog.get_by_label(f"Access for {username}").select_option("edit")
    other.analysed().option("get").click()
    expect(editor.text).to_have_text("Please get a form.")


def test_a_glossary_is_imported_edited_exported_and_followed(editor, check_accessibility):
    page = editor.page
    page.get_by_role("link", name="Glossaries").click()
    expect(page.get_by_text("No terms yet")).to_be_visible()
    csv = {"name": "terms.csv", "mimeType": "text/csv", "buffer": b"Term;Rule\r\nobtain;keep\r\n"}
    with page.expect_file_chooser() as chooser:
        editor.button("Import CSV").click()
    chooser.value.set_files(csv)
    editor.button("Edit obtain").click()
    editor.dialog.get_by_label("Rule").select_option("prefer")
    editor.dialog.get_by_label("Preferred wording").fill("pick up")
    editor.button("Save").click()
    expect(page.get_by_role("cell", name="pick up")).to_be_visible()
    check_accessibility(page)
    assert "obtain,prefer,pick up" in saved_by(editor, "Export CSV")

    editor.upload("She obtained a form.").accept("obtained", "picked up")
    expect(editor.text).to_have_text("She picked up a form.")


def test_a_failed_analysis_says_why_and_is_retried(editor, server, check_accessibility):
    page, workers = editor.page, server.workers("documents") + server.workers("interactive")
    for worker in workers:
        worker.suspend()
    try:
        editor.button("Paste text").click()
        editor.dialog.get_by_label("Text").fill("Please obtain a form.")
        editor.button("Open in the editor").click()
        expect(page.get_by_role("progressbar", name="Analysis")).to_be_visible()
        newest = server.admin.get("jobs/").json()["results"][0]
        server.admin.post(f"jobs/{newest['id']}/cancel/").raise_for_status()
    finally:
        for worker in workers:
            worker.resume()

    expect(page.locator("#failure")).to_contain_text("cancelled")
    check_accessibility(page)
    editor.button("Retry").click()
    expect(editor.highlights).to_have_text(["obtain"])


def test_a_double_click_makes_one_document_share_or_term(editor, account):
    page, made = editor.page, []
    page.on("request", lambda r: r.method == "POST" and made.append(r.url.split("/")[-2]))
    page.locator("#samples button").first.dblclick()
    editor.saved().button("Share").click()
    page.get_by_label("Username").fill(name := account())
    editor.button("Add").dblclick()
    expect(editor.dialog.get_by_role("listitem")).to_contain_text(name)
    page.goto("/glossaries/")
    page.get_by_role("button", name="Add a term").click()
    page.locator("#term-form [name=phrase]").fill("tenant")
    page.locator("#term-submit").dblclick()
    expect(page.get_by_role("row", name="tenant")).to_have_count(1)
    assert made == ["documents", "shares", "terms"]
