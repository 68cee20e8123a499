"""Real pages in a real browser, served by one real server with real workers.

``--browser firefox`` drives the installed Firefox, through WebDriver BiDi, in place of Chromium.
Firefox ESR 153 needs Playwright 1.63: 1.66 sends a command that it does not know.
"""

import os
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Page, expect

from tests.browser.editing import Editor
from tests.browser.firefox import expecting_downloads_in
from tests.live import PASSWORD, Api, Server, require_program

SERVE = Path(__file__).with_name("quick_passwords.py")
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
def browser_type_launch_args(browser_type_launch_args, browser_name, program, tmp_path_factory):
    arguments = {**browser_type_launch_args, "executable_path": program}
    if browser_name != "firefox":
        yield {**arguments, "args": ["--disable-gpu"]}
        return
    folder = tmp_path_factory.mktemp("downloads")
    with patch.object(Page, "expect_download", expecting_downloads_in(folder)):
        yield {**arguments, "channel": "moz-firefox", "downloads_path": folder}


@pytest.fixture(scope="session")
def server(program, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), (sys.executable, str(SERVE))) as server:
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
def enter(server, account):
    """``enter(page)`` gives a browser a new editor's login, without the cost of the login page."""

    def enter(page):
        session, url = Api(server.url), f"{server.url}/login/"
        token = session.get(url).cookies["simplifier_csrf"]
        form = {"username": account(), "password": PASSWORD, "csrfmiddlewaretoken": token}
        assert session.post(url, form, allow_redirects=False).is_redirect
        cookies = [{"name": c.name, "value": c.value, "url": server.url} for c in session.cookies]
        page.context.add_cookies(cookies)
        return Editor(page, form["username"])

    return enter


@pytest.fixture
def editor(page, enter):
    """The editor's page, for someone who has logged in and has no documents yet."""
    editor = enter(page)
    page.goto("/documents/")
    return editor


@pytest.fixture
def colleague(new_page, enter):
    """``colleague(editor)`` shares the open document with someone new, who opens it too."""

    def colleague(editor):
        other = enter(new_page())
        editor.call("shares/", username=other.username, access="edit")
        return other.visit(editor.page.url)

    return colleague
