import pytest
from playwright.sync_api import expect

from tests.formats.samples import docx, paragraph, run, table, unpack


def test_paragraphs_are_split_joined_and_pasted_and_analysed_again(editor):
    editor.upload("Please obtain a form. Sign it.\n\nThen post it.\n")
    editor.select("form. ", caret_after=True)
    editor.press("Backspace", "Enter", "End", "Delete", "Space")
    expect(editor.paragraphs).to_have_text(["Please obtain a form.", "Sign it. Then post it."])
    editor.select("post it.", caret_after=True)
    editor.paste(" Wait.\r\n\r\nDo not utilize the lift.")

    expect(editor.highlights).to_have_text(["obtain", "utilize"])
    assert editor.download().decode() == (
        "Please obtain a form.\n\nSign it. Then post it. Wait.\n\nDo not utilize the lift.\n"
    )


@pytest.mark.only_browser("chromium")  # Only its protocol can drive an input method.
def test_an_input_method_composes_text(editor):
    editor.start("Meet us at the cafe today.").select("cafe")
    keyboard = editor.page.context.new_cdp_session(editor.page)
    for text in ("caf", "caf´"):
        span = {"selectionStart": len(text), "selectionEnd": len(text)}
        keyboard.send("Input.imeSetComposition", {"text": text, **span})
    keyboard.send("Input.insertText", {"text": "café"})
    assert editor.download().decode() == "Meet us at the café today."


def test_markup_is_shown_as_such_and_code_cannot_be_typed_over(editor, check_accessibility):
    editor.start(
        "# Steps\n\n1. Type `go` **now**.\n\n"
        "See [this](https://example.org/), not [that](javascript:alert(1)) or \\<b>.\n",
        "steps.md",
    )
    expect(editor.text.get_by_role("heading")).to_have_text("Steps")
    expect(editor.text.locator("ol li strong")).to_have_text("now")
    expect(editor.text.locator("a[href]")).to_have_text(["this"])
    expect(editor.text).to_contain_text("or <b>.")
    check_accessibility(editor.page)

    editor.select("Steps", caret_after=True)
    editor.press("ArrowRight", "Shift+End", "Control+x")
    expect(editor.text.get_by_role("listitem")).to_have_text("go")
    expect(editor.page.locator("#message")).to_contain_text("kept as they are")
    assert b"1. `go`\n" in editor.download()


def test_a_word_file_is_downloaded_with_tracked_changes(editor, check_accessibility):
    body = paragraph("Please ", run("purchase", "<w:b/>"), " a permit.") + table(["Fee", "Ten"])
    editor.upload(docx(body, header=paragraph("Town hall")), "permit.docx")
    expect(editor.text.get_by_role("cell")).to_have_text(["Fee", "Ten"])
    expect(editor.text.get_by_role("note", name="Page header")).to_have_text("Town hall")
    editor.accept("purchase", "buy")
    expect(editor.text.locator("strong")).to_have_text("buy")
    check_accessibility(editor.page)

    tracked = unpack(editor.download("tracked changes"))["word/document.xml"].decode()
    assert "purchase</w:delText>" in tracked
    assert "buy</w:t></w:r></w:ins>" in tracked
    clean = unpack(editor.download())["word/document.xml"].decode()
    assert "buy" in clean and "purchase" not in clean


def test_a_document_of_many_pages_is_edited_at_its_end(editor):
    lines = [f"{number}." for number in range(1050)]
    editor.upload("\n\n".join([*lines, "Please obtain it."]))
    editor.press("Alt+ArrowDown")
    expect(editor.dropdown).to_be_in_viewport()
    editor.option("get").click()
    assert editor.download().decode() == "\n\n".join([*lines, "Please get it."])
