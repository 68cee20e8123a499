from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from editor.activity import GONE_AFTER
from editor.models import Presence

TEXT = "Please bring your card.\n\nWe open at nine."


def here(tab, client):
    return [person["username"] for person in tab.get("activity/", after=0, client=client)["people"]]


def test_it_gives_the_operations_since_a_revision_and_names_only_your_saves(
    upload, invite, teammate
):
    tab = upload(TEXT)
    operations = [tab.edit("card", "pass"), tab.edit("nine", "ten")]
    tab.save(operations[0], client="mine", key="one")
    invite(tab, teammate).save(operations[1], client="mine", key="two")
    assert tab.get("activity/", after=0)["revisions"] == [
        {"number": 1, "client": "mine", "key": "one", "operations": operations[:1]},
        {"number": 2, "client": "", "key": "", "operations": operations[1:]},
    ]
    latest = tab.get("activity/", after=2)
    assert (latest["revisions"], latest["updated_at"]) == ([], tab.get()["updated_at"])
    assert tab.client.get(tab.url + "activity/?after=3").status_code == 409


def test_people_are_here_until_they_leave_or_fall_silent(upload, invite, teammate):
    tab = upload(TEXT)
    other = invite(tab, teammate, "view")
    assert (here(tab, "a"), here(other, "b"), here(tab, "a")) == ([], ["owner"], ["teammate"])
    other.client.delete(other.url + "activity/?client=b")
    assert here(tab, "a") == []
    Presence.objects.update(seen_at=timezone.now() - GONE_AFTER)
    assert (here(other, "b"), here(tab, "a")) == ([], ["teammate"])


def test_an_idle_page_reads_three_rows_and_writes_none(upload):
    tab = upload(TEXT)
    here(tab, "a")
    with CaptureQueriesContext(connection) as queries:
        here(tab, "a")
    assert [q["sql"].split()[0] for q in queries if '"editor_' in q["sql"]] == ["SELECT"] * 3
