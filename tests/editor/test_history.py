import csv
import io

import pytest

from editor.history import saving

MARKDOWN = "You **must notify** us.\n\nWe open at nine.\n"


def test_history_says_who_changed_what(upload, invite, teammate):
    tab = upload(MARKDOWN, "note.md")
    tab.save({"op": "edit", "block": "b1", "edits": [{"start": 12, "end": 14, "text": "oo"}]})
    tab.replace("nooe", "noon")
    invite(tab, teammate).decide("keep", **tab.place("notify"))
    revisions = tab.get("revisions/")["results"]
    assert [(r["number"], r["author"]["username"], r["summary"]) for r in revisions] == [
        (3, "teammate", "Kept “notify”"),
        (2, "owner", "Changed “nooe” to “noon”"),
        (1, "owner", "Changed “nine” to “nooe”"),
    ]
    change = {"block": "b1", "left": "We open at ", "before": "nine", "after": "nooe", "right": "."}
    assert revisions[2]["changes"] == [change]


@pytest.mark.parametrize("snapshot_every", [2, 100])
def test_any_revision_comes_back_with_its_formatting(upload, monkeypatch, snapshot_every):
    monkeypatch.setattr(saving, "SNAPSHOT_EVERY", snapshot_every)
    tab = upload(MARKDOWN, "note.md")
    states = [(tab.blocks(), tab.export())]
    for operation in (
        lambda: tab.edit("notify", "tell"),
        lambda: tab.edit("open", "start"),
        lambda: {"op": "join", "block": "b0", "next": "b1", "at": 17},
        lambda: tab.edit("You must tell us", "Call"),
        lambda: {"op": "split", "block": "b0", "at": 2, "new": "n"},
    ):
        tab.save(operation())
        states.append((tab.blocks(), tab.export()))
    for number in (3, 0, 5, 1, 6, 4, 7):
        assert tab.post(f"revisions/{number}/restore/", 201)["revision"] == len(states)
        states.append((tab.blocks(), tab.export()))
        assert states[-1] == states[number]
    assert tab.export() == MARKDOWN.encode()
    tab.post("revisions/99/restore/", 404)


def test_formatting_is_named_in_the_history_and_taken_back_by_a_restore(upload):
    tab = upload(MARKDOWN, "note.md")
    uploaded = tab.blocks()
    tab.save({"op": "restyle", "block": "b1", "kind": "heading", "level": 2})
    tab.save({"op": "mark", **tab.place("notify"), "kind": "strong", "on": False})
    formatted = tab.blocks()
    assert [revision["summary"] for revision in tab.get("revisions/")["results"]] == [
        "Made “notify” not bold",
        "Made “We open at nine.” a level 2 heading",
    ]
    assert [row["block"] for row in tab.get("comparison/", changed=True)["results"]] == ["b0", "b1"]
    for number, blocks in ((0, uploaded), (2, formatted)):
        tab.post(f"revisions/{number}/restore/", 201)
        assert tab.blocks() == blocks


def test_a_save_made_before_a_restore_is_carried_over_it(upload):
    tab = upload(MARKDOWN, "note.md")
    tab.replace("We", "Our doors")
    mine = tab.edit("nine", "ten")
    tab.post("revisions/0/restore/", 201)
    tab.save(mine, base=1)
    assert tab.texts()[1] == "We open at ten."


def test_the_comparison_sets_each_block_beside_its_original(upload):
    tab = upload(MARKDOWN, "note.md")
    tab.replace("notify", "tell")
    tab.replace("nine", "ten")
    tab.replace("ten", "nine")
    tab.save({"op": "split", "block": "b1", "at": 16, "new": "n"})
    tab.save({"op": "edit", "block": "n", "edits": [{"start": 0, "end": 0, "text": "Thanks"}]})
    assert [block["block"] for block in tab.get("comparison/")["results"]] == ["b0", "b1", "n"]
    changed = tab.get("comparison/", changed="true")["results"]
    assert [[(s["before"], s["after"]) for s in block["segments"]] for block in changed] == [
        [("You must ", "You must "), ("notify", "tell"), (" us.", " us.")],
        [("", "Thanks")],
    ]


def compared(tab):
    rows = tab.get("comparison/", changed=True)["results"]
    return [(row["split"], [(s["before"], s["after"]) for s in row["segments"]]) for row in rows]


def test_the_comparison_finds_the_same_words_after_a_split_or_a_join(upload):
    tab = upload("Sign it. Post it.\n\nThen wait.\n\nWe reply.")
    tab.save({"op": "split", "block": "b0", "at": 9, "new": "n"})
    assert compared(tab) == [(True, [("Post it.", "Post it.")])]
    tab.save({"op": "join", "block": "b1", "next": "b2", "at": 10})
    joined = [("Then wait.", "Then wait."), ("\u2029", ""), ("We reply.", "We reply.")]
    assert compared(tab)[1:] == [(False, joined)]
    tab.save({"op": "split", "block": "b1", "at": 10, "new": "again"})
    assert len(compared(tab)) == 1


def test_the_change_log_has_a_row_a_change_and_no_formula(upload):
    tab = upload(MARKDOWN, "note.md")
    tab.save(tab.edit("notify", "tell"), tab.edit("We", "=A1"))
    text = tab.client.get(tab.url + "change-log/").content.decode("utf-8-sig")
    first, second = csv.DictReader(io.StringIO(text))
    assert [first[name] for name in ("revision", "editor", "before", "after", "context")] == [
        *("1", "owner", "notify", "tell", "You must tell us."),
    ]
    assert second["after"].endswith("=A1")
    assert not second["after"].startswith("=")
