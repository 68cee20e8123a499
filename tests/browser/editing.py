"""The editor's page, as its tests drive it."""

from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

CALL = """async ([path, body]) => {
    const { api } = await import("/static/js/editor/api.js");
    if (!body.bytes) return api.post(path, body);
    const form = new FormData();
    form.set("file", new File([new Uint8Array(body.bytes)], body.name));
    return api.post(path, form);
}"""
PASTE = """(text, data) => {
    const event = new ClipboardEvent("paste", { cancelable: true });
    const clipboardData = { getData: (type) => data[type] ?? "" };
    text.dispatchEvent(Object.defineProperty(event, "clipboardData", { value: clipboardData }));
}"""
OUTLINE = """(text) => [...text.querySelectorAll(".section > *")].map((block) => {
    const bold = [...block.querySelectorAll("strong")].map((part) => part.textContent).join("");
    const { label, level } = block.dataset;
    return [block.localName + (level ?? ""), label, block.textContent, bold && `(${bold})`]
        .filter(Boolean).join(" ");
})"""
DOWNLOAD_ANYWAY = """document.querySelector("#meaning[open] #meaning-submit")?.click()"""


class Editor:
    def __init__(self, page, username=""):
        self.page, self.username = page, username
        self.threads = page.get_by_role("region", name="Comments").get_by_role("article")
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

    def start(self, content, name="text.txt"):
        """Like ``upload``, but quick: it does not wait for the analysis."""
        data = content.encode() if isinstance(content, str) else content
        created = self.page.evaluate(CALL, ["documents/", {"bytes": list(data), "name": name}])
        self.page.goto(f"/documents/{created['id']}/")
        return self.saved()

    def call(self, path, **body):
        """Post to the API of the document that is open."""
        return self.page.evaluate(CALL, [f"documents/{self.page.url.split('/')[4]}/{path}", body])

    def visit(self, url):
        self.page.goto(url)
        return self.saved()

    def saved(self):
        expect(self.saving).to_have_text("Saved")
        return self

    def cut_off(self):
        self.page.route("**/api/**", lambda route: route.abort())

    def reconnect(self):
        self.page.unroute_all(behavior="ignoreErrors")

    @contextmanager
    def offline(self):
        self.cut_off()
        yield
        self.reconnect()

    def letters(self):
        return "".join(self.text.text_content().split())

    def outline(self):
        """For each block: its tag and level, its number, its text, and what of that is bold."""
        return self.text.evaluate(OUTLINE)

    def paste(self, text, html=""):
        self.text.evaluate(PASTE, {"text/plain": text, "text/html": html})

    def comment(self, text):
        self.press("Control+Alt+m")
        field = self.page.get_by_role("textbox", name="Comment or question")
        field.fill(text)
        self.press("Control+Enter")
        expect(field).to_have_count(0)

    def analysed(self):
        self.saved()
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
        """Download the file, whatever the warnings."""
        self.button("Download").click()
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=choice).click()
            while not download.is_done():
                self.page.evaluate(DOWNLOAD_ANYWAY)
                self.page.wait_for_timeout(200)
        return Path(download.value.path()).read_bytes()
