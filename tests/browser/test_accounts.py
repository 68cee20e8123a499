from playwright.sync_api import expect

from tests.live import PASSWORD


def test_an_invited_person_joins_and_later_resets_a_forgotten_password(
    page, new_page, log_in, check_accessibility
):
    log_in(page, "admin")
    page.get_by_role("link", name="People").click()
    page.get_by_label("Role").select_option("annotator")
    page.get_by_role("button", name="Make invitation link").click()
    invitation = page.get_by_label("Send them this link").input_value()
    check_accessibility(page)

    newcomer = new_page()
    newcomer.goto(invitation)
    newcomer.get_by_label("Username").fill("newcomer")
    newcomer.get_by_label("Password").fill("short")
    newcomer.get_by_role("button", name="Create account").click()
    expect(newcomer.get_by_role("alert")).to_contain_text("too short")
    check_accessibility(newcomer)
    newcomer.get_by_label("Password").fill("soon to be forgotten")
    newcomer.get_by_role("button", name="Create account").click()
    expect(newcomer.get_by_role("navigation", name="Main")).to_have_text("Annotate")
    newcomer.get_by_role("button", name="Log out").click()
    expect(newcomer.get_by_role("heading", name="Log in")).to_be_visible()
    check_accessibility(newcomer)

    page.goto("/admin/users/?q=newcomer")
    page.get_by_role("link", name="newcomer").click()
    page.get_by_role("button", name="Make reset link").click()
    newcomer.goto(page.get_by_label("Send them this link").input_value())
    check_accessibility(page)
    newcomer.get_by_label("New password").fill(PASSWORD)
    newcomer.get_by_role("button", name="Save password").click()
    expect(newcomer.get_by_role("button", name="Log out")).to_be_visible()

    newcomer.goto(invitation)
    expect(newcomer.get_by_role("heading")).to_have_text("This link no longer works")
    check_accessibility(newcomer)


def test_revoking_a_token_asks_first(page, account, log_in, check_accessibility):
    log_in(page, account())
    page.goto("/account/")
    page.get_by_label("What is the token for?").fill("LibreOffice")
    page.get_by_role("button", name="Make token").click()
    expect(page.get_by_label("Your new token")).to_be_visible()
    check_accessibility(page)

    revoke = page.get_by_role("button", name="Revoke LibreOffice")
    page.once("dialog", lambda dialog: dialog.dismiss())
    revoke.click()
    page.once("dialog", lambda dialog: dialog.accept())
    revoke.click()
    expect(page.get_by_role("status")).to_have_text("The token is revoked.")
    expect(revoke).to_have_count(0)


def test_an_admin_sees_the_four_workers(page, log_in, check_accessibility):
    log_in(page, "admin")
    page.get_by_role("link", name="Jobs").click()
    queues = page.get_by_role("group", name="Workers").get_by_role("rowheader")
    expect(queues).to_have_text(["Documents", "Interactive", "Rewrites", "Training"])
    check_accessibility(page)


def test_the_theme_follows_the_system_until_one_is_chosen(new_page):
    page = new_page(color_scheme="dark")
    page.goto("/login/")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Dark theme", pressed=True).click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_the_api_reference_sends_real_requests(page, account, log_in, check_accessibility):
    log_in(page, username := account())
    page.goto("/api/docs/")
    operation = page.locator("#operations-account-account_partial_update")
    operation.get_by_text("PATCH").click()
    operation.get_by_role("button", name="Try it out").wait_for()
    check_accessibility(page)
    operation.get_by_role("button", name="Try it out").click()
    operation.get_by_role("button", name="Execute").click()
    expect(operation.locator(".live-responses-table")).to_contain_text(username)
