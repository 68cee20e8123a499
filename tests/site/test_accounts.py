import re

import pytest
from django.core.exceptions import PermissionDenied
from django.core.management import call_command
from django.utils import timezone

from simplifier.errors import InputError
from simplifier.site.accounts import links
from simplifier.site.accounts.members import admins, change_member
from simplifier.site.accounts.tokens import create_token
from simplifier.site.models import AccountLink, Role, Token, User

pytestmark = pytest.mark.django_db

PASSWORD = "plain words work"


def join(api, path, **values):
    return api().post("/api/v1/join/", {"secret": path.split("/")[-2], **values})


def account_with(api, token):
    return api().get("/api/v1/account/", headers={"Authorization": f"Token {token}"})


@pytest.fixture
def member():
    return User.objects.create_user("Member", PASSWORD)


def test_the_first_link_makes_one_admin_and_ends_all_such_links(client):
    earlier, path = links.first_admin_path(), links.first_admin_path()
    client.post(path, {"username": "first", "password": PASSWORD})
    assert User.objects.get().is_admin
    assert client.get(path).status_code == client.get(earlier).status_code == 410
    assert links.first_admin_path() is None


def test_an_invitation_gives_its_own_role_whatever_is_asked_for(api, admin):
    url = api(admin).post("/api/v1/invitations/", {"role": "annotator"}).json()["url"]
    answer = join(api, url, username="new", password=PASSWORD, role="admin")
    assert answer.json()["role"] == "annotator"


def test_a_mistake_does_not_use_up_an_invitation(api, member):
    _, path = links.invite("editor")
    taken = join(api, path, username="MEMBER", password=PASSWORD)
    assert "taken" in taken.json()["error"]["message"]
    weak = join(api, path, username="new", password="1234567890")
    assert "password" in weak.json()["error"]["fields"]
    assert join(api, path, username="new", password=PASSWORD).status_code == 200


def test_expired_and_withdrawn_links_do_not_work(api, admin, client):
    _, expired = links.invite("editor")
    AccountLink.objects.update(expires_at=timezone.now())
    link, withdrawn = links.invite("editor")
    api(admin).delete(f"/api/v1/invitations/{link.pk}/")
    assert client.get(expired).status_code == client.get(withdrawn).status_code == 410


def test_a_reset_ends_the_old_password_its_logins_and_its_tokens(api, admin, member):
    browser, (_, token) = api(member), create_token(member, "script")
    url = api(admin).post(f"/api/v1/users/{member.pk}/reset/").json()["url"]
    join(api, url, password="another good phrase")
    member.refresh_from_db()
    assert member.check_password("another good phrase")
    assert browser.get("/api/v1/account/").status_code == 401
    assert account_with(api, token).status_code == 401


def test_a_reset_does_not_bring_back_a_role_that_was_just_taken_away(admin, owner):
    link, _ = links.offer_reset(owner, by=admin)
    User.objects.filter(pk=owner.pk).update(role=Role.ANNOTATOR)
    links.redeem(link, owner)
    assert User.objects.get(pk=owner.pk).role == Role.ANNOTATOR


def test_of_two_admins_who_demote_each_other_at_once_one_remains(admin):
    other = User.objects.create_superuser("other")
    change_member(User(pk=other.pk), by=admin, role=Role.EDITOR)
    with pytest.raises(PermissionDenied):
        change_member(User(pk=admin.pk), by=other, role=Role.EDITOR)
    assert list(admins()) == [admin]


def test_a_password_change_needs_the_old_one_and_keeps_only_this_login(api, member):
    here, elsewhere = api(member), api(member)
    change = {"old_password": "wrong", "password": "another good phrase"}
    assert here.post("/api/v1/account/password/", change).status_code == 400
    change["old_password"] = PASSWORD
    assert here.post("/api/v1/account/password/", change).status_code == 204
    assert here.get("/api/v1/account/").status_code == 200
    assert elsewhere.get("/api/v1/account/").status_code == 401


def test_the_account_page_changes_the_name_and_the_password(client, member):
    client.force_login(member)
    client.post("/account/name/", {"name": "<b>Bold</b>"})
    client.post("/account/password/", {"old_password": PASSWORD, "password": "another good phrase"})
    member.refresh_from_db()
    assert member.check_password("another good phrase")
    assert "&lt;b&gt;Bold" in client.get("/account/").text


def test_a_username_works_in_any_letter_case(client, member):
    answer = client.post("/login/", {"username": "mEMBER", "password": PASSWORD})
    assert answer.status_code == 302


def test_guessing_is_limited_across_addresses_and_both_doors(api, client, member, settings):
    settings.RATES = {**settings.RATES, "login_account": "3/minute"}
    for number in range(3):
        guess = {"username": "member", "password": "guess"}
        assert client.post("/login/", guess, REMOTE_ADDR=f"192.0.2.{number}").status_code == 200
    right = {"username": "MEMBER", "password": PASSWORD}
    assert client.post("/login/", right).status_code == 429
    assert api().post("/api/v1/login/", right).status_code == 429


def test_a_token_is_stored_only_as_a_hash_and_works_until_revoked(api, owner, stranger):
    made = api(owner).post("/api/v1/tokens/", {"name": "script"}).json()
    assert made["token"] not in str(Token.objects.values()) + api(owner).get("/api/v1/tokens/").text
    assert api(stranger).delete(f"/api/v1/tokens/{made['id']}/").status_code == 404
    assert account_with(api, made["token"]).json()["username"] == "owner"
    api(owner).delete(f"/api/v1/tokens/{made['id']}/")
    assert account_with(api, made["token"]).status_code == 401


def test_the_command_line_makes_a_token(api, owner):
    assert account_with(api, call_command("create_token", "owner")).status_code == 200
    with pytest.raises(InputError, match="no active user named 'nobody'"):
        call_command("create_token", "nobody")


def test_deactivating_ends_every_way_in(api, admin, member, client):
    browser, (_, token) = api(member), create_token(member, "script")
    _, reset = links.offer_reset(member, by=admin)
    api(admin).patch(f"/api/v1/users/{member.pk}/", {"is_active": False})
    assert browser.get("/api/v1/account/").status_code == 401
    assert account_with(api, token).status_code == 401
    assert client.get(reset).status_code == 410


def test_a_former_admins_invitations_stop_working(api, admin, client):
    former = User.objects.create_superuser("former")
    _, path = links.invite("admin", by=former)
    api(admin).patch(f"/api/v1/users/{former.pk}/", {"role": "editor"})
    assert client.get(path).status_code == 410


@pytest.mark.parametrize("change", [{"role": "editor"}, {"is_active": False}])
def test_an_admin_cannot_lock_themselves_out(api, admin, change):
    assert api(admin).patch(f"/api/v1/users/{admin.pk}/", change).status_code == 409
    assert User.objects.members().get(pk=admin.pk).is_admin


def test_nobody_gives_themselves_a_role(api, owner):
    assert api(owner).patch("/api/v1/account/", {"role": "admin"}).json()["role"] == "editor"


def test_an_old_page_saves_only_what_was_changed_on_it(api, admin, member):
    browser, path = api(admin), f"/admin/users/{member.pk}/"
    shown = dict(re.findall(r'name="(initial-\w+)" value="(\w*)"', browser.get(path).text))
    change_member(member, admin, is_active=False, role=Role.ANNOTATOR)
    form = {**shown, "name": "Mem", "role": "editor", "is_active": "on"}
    assert browser.post(path, form, format="multipart").status_code == 302
    member.refresh_from_db()
    assert (member.name, member.role, member.is_active) == ("Mem", "annotator", False)


def test_someone_who_is_brought_back_has_no_old_login_or_token(api, admin, member):
    browser, (_, token), by = api(member), create_token(member, "script"), api(admin)
    for action in ("remove", "return"):
        assert by.post(f"/admin/users/{member.pk}/{action}/").status_code == 302
    assert browser.get("/api/v1/account/").status_code == 401
    assert account_with(api, token).status_code == 401
    assert (
        api().post("/api/v1/login/", {"username": "member", "password": PASSWORD}).json()["token"]
    )


def test_a_removed_persons_documents_are_handed_over(api, admin, owner, teammate, stranger):
    document = api(owner).post("/api/v1/documents/", {"text": "We will start."}).json()["id"]
    path, by = f"/api/v1/documents/{document}/", api(admin)
    for username in ("teammate", "stranger"):
        api(owner).post(f"{path}shares/", {"username": username, "access": "view"})
    handover = f"/api/v1/users/{owner.pk}/handover/"
    assert by.post(handover, {"to": "admin"}).status_code == 409

    change_member(owner, admin, is_active=False)
    assert "They own 1 document " in by.get(f"/admin/users/{owner.pk}/").text
    assert by.post(handover, {"to": "owner"}).status_code == 400
    assert by.post(handover, {"to": "teammate"}).json() == {"documents": 1}
    assert [api(u).get(path).json()["access"] for u in (teammate, stranger)] == ["own", "view"]
    assert by.get(path).status_code == 404


@pytest.mark.parametrize(
    ("path", "form", "made"),
    [
        ("/account/tokens/", {"token-name": "Writer", "token-scope": "check"}, Token),
        ("/admin/users/invite/", {"role": "editor"}, AccountLink),
        ("/admin/users/{}/reset/", {}, AccountLink),
    ],
)
def test_a_secret_is_shown_once_and_a_reload_repeats_nothing(client, admin, path, form, made):
    client.force_login(admin)
    page = client.post(path.format(admin.pk), form)["Location"]
    assert 'id="secret"' in client.get(page).text
    assert 'id="secret"' not in client.get(page).text
    assert made.objects.count() == 1
