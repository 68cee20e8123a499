"""The editor's page, as its tests drive it."""

from pathlib import Path

from playwright.sync_api import expect


class Editor:
    def __init__(self, page):
        self.page = page
        self.text = page.get_by_role("textbox", name="Document text")
        self.paragraphs = self.text.locator("p")
        self.highlights = self.text.locator("mark")
        self.dropdown = page.locator("#dropdown")
        self.options = self.dropdown.get_by_role("option")
        self.dialog = page.locator("dialog[open]")
        self.saving = page.locator("#saving")

    def upload(self, content, name="text.txt"):
        data = content.encode() if isinstance(content, str) else content
        self.page.goto("/documents/")
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name="Upload a file").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
        return self.analysed()

    def visit(self, url):
        self.page.goto(url)
        return self.analysed()

    def analysed(self):
        expect(self.saving).to_have_text("Saved")
        expect(self.page.locator("#workspace")).to_have_attribute("data-status", "ready")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def option(self, wording):
        return self.options.filter(has=self.page.locator(f"strong:text-is('{wording}')"))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def open(self, word):
        self.highlights.filter(has_text=word).first.click()
        expect(self.dropdown).to_have_accessible_name(word)

    def accept(self, word, wording):
        self.open(word)
        self.option(wording).click()

    def select(self, words, *, caret_after=False):
        """Select the first place where the text reads so, as a mouse would."""
        self.text.evaluate(
            """async (text, [words, caretAfter]) => {
                text.focus();
                getSelection().collapse(text, 0);
                if (!window.find(words, true)) throw new Error(`No "${words}" in the text.`);
                if (caretAfter) getSelection().collapseToEnd();
                await new Promise((done) => {
                    document.addEventListener("selectionchange", done, { once: true });
                });
            }""",
            [words, caret_after],
        )

    def type_after(self, words, text):
        self.select(words, caret_after=True)
        self.page.keyboard.type(text)

    def type_over(self, words, text):
        self.select(words)
        self.page.keyboard.type(text)

    def download(self, choice="Your file"):
        self.button("Download").click()
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=choice).click()
        return Path(download.value.path()).read_bytes()
