"""Real pages in a real browser, served by one real server with real workers.

``--browser firefox`` drives the installed Firefox, through WebDriver BiDi, in place of Chromium.
"""

import os

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.editing import Editor
from tests.live import PASSWORD, Server, require_program

TIMEOUT_MS = 60_000
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def program(browser_name):
    if browser_name == "firefox":
        return require_program("firefox", os.environ.get("SIMPLIFIER_FIREFOX"), "firefox-esr")
    others = (os.environ.get("SIMPLIFIER_CHROMIUM"), "chromium-browser", "google-chrome")
    return require_program("chromium", *others)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, browser_name, program):
    channel = {"channel": "moz-firefox"} if browser_name == "firefox" else {}
    return {**browser_type_launch_args, **channel, "executable_path": program}


@pytest.fixture(scope="session")
def server(program, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def new_page(browser, server):
    """``new_page()`` opens another person's browser.

    The test fails if a page throws, breaks the Content-Security-Policy or asks another host.
    """
    contexts, faults = [], []

    def check_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def check_request(request):
        if not request.url.startswith((server.url, "data:", "blob:")):
            faults.append(f"A request left the server: {request.url}")

    def open_page(**options):
        contexts.append(context := browser.new_context(base_url=server.url, **options))
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", check_message)
        context.on("request", check_request)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def account(server):
    """``account(role)`` returns the username of a new account."""
    return lambda role="editor": server.member(role).username


@pytest.fixture
def log_in():
    def log_in(page, username):
        page.goto("/login/")
        page.get_by_label("Username").fill(username)
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Log in").click()
        expect(page.get_by_role("button", name="Log out")).to_be_visible()
        page.wait_for_load_state()  # The page's buttons do nothing until its modules have run.

    return log_in


@pytest.fixture
def check_accessibility():
    """``check_accessibility(page)`` runs axe-core on the page as it stands, in both themes."""
    set_theme = """async (theme) => {
        document.documentElement.dataset.theme = theme;
        for (const a of document.getAnimations()) if (a instanceof CSSTransition) a.finish();
    }"""

    def check(page):
        for theme in ("dark", "light"):
            page.evaluate(set_theme, theme)
            results = Axe().run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
            assert not results.violations_count, f"{page.url}, {theme}: {results.generate_report()}"

    return check


@pytest.fixture
def editor(page, account, log_in):
    """The editor's page, for someone who has logged in and has no documents yet."""
    log_in(page, username := account())
    return Editor(page, username)


@pytest.fixture
def colleague(new_page, account, log_in):
    """``colleague(editor)`` shares the open document with someone new, who opens it too."""

    def colleague(editor):
        log_in(page := new_page(), username := account())
        editor.call("shares/", username=username, access="edit")
        return Editor(page, username).visit(editor.page.url)

    return colleague
