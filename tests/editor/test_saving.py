import uuid
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from simplifier.formats import limits

TEXT = "Please bring your card.\n\nWe open at nine."


def insert(block, at, text):
    return {"op": "edit", "block": block, "edits": [{"start": at, "end": at, "text": text}]}


def test_edits_splits_and_joins_apply_in_order(upload):
    tab = upload(TEXT)
    saved = tab.save(
        tab.edit("card", "pass"),
        {"op": "split", "block": "b0", "at": 13, "new": "rest"},
        insert("rest", 10, " "),
        {"op": "join", "block": "rest", "next": "b1", "at": 11},
    )
    assert saved == {"revision": 1, "warnings": []}
    assert tab.texts() == ["Please bring ", "your pass. We open at nine."]


def test_a_save_sent_twice_counts_once(upload):
    tab = upload(TEXT)
    first = tab.save(insert("b0", 0, "A "), base=0, key="one", client="tab")
    tab.save(insert("b0", 2, "B "), base=0, key="two", client="tab")
    assert tab.save(insert("b0", 0, "A "), base=0, key="one", client="tab") == first
    assert tab.texts()[0] == "A B Please bring your card."


def test_another_save_under_a_used_key_is_refused_and_not_dropped_in_silence(upload):
    tab = upload(TEXT)
    tab.save(insert("b0", 0, "A "), key="one")
    assert "key" in tab.save(insert("b1", 0, "B "), key="one", status=400)["error"]["message"]


def test_a_save_is_carried_over_newer_revisions(upload, invite, teammate):
    tab = upload(TEXT)
    mine, other = tab.edit("card", "pass"), invite(tab, teammate)
    other.replace("Please bring", "Bring")
    other.save({"op": "split", "block": "b0", "at": 6, "new": "n"})
    tab.save(mine, base=0)
    assert tab.texts() == ["Bring ", "your pass.", "We open at nine."]


def test_a_client_keeps_saving_without_reading_what_others_wrote(upload, invite, teammate):
    tab = upload(TEXT)
    other = invite(tab, teammate)
    other.replace("Please bring", "Bring")
    tab.save(insert("b0", 18, "new "), base=0, client="tab")
    other.replace("Bring", "Do not forget")
    tab.save(insert("b0", 22, "blue "), base=0, client="tab")
    assert tab.texts()[0] == "Do not forget your new blue card."


@pytest.mark.parametrize("reading", [False, True])
def test_two_clients_letters_at_one_place_do_not_alternate(upload, reading):
    tab = upload(TEXT)
    tab.save(insert("b1", 0, "a"), base=0, client="first")
    tab.save(insert("b1", 0, "x"), base=0, client="second")
    for at, (letter, other) in enumerate(["by", "cz"], 1):
        tab.save(insert("b1", at, letter), base=int(reading), client="first")
        tab.save(insert("b1", at, other), base=0, client="second")
    assert tab.texts()[1] == "abcxyzWe open at nine."


def test_a_client_that_carries_its_own_saves_is_told_when_it_is_behind(upload):
    tab = upload(TEXT)
    tab.replace("card", "pass")
    tab.save(insert("b1", 0, "x"), base=0, carry=False)
    refusal = tab.save(insert("b0", 0, "x"), base=0, carry=False, status=409)
    assert refusal["error"]["code"] == "behind"


def mark(block, start, end, kind="strong", **fields):
    return {
        "op": "mark",
        "block": block,
        "start": start,
        "end": end,
        "kind": kind,
        "on": True,
    } | fields


def test_formatting_is_carried_over_text_and_text_over_formatting(upload):
    tab = upload(TEXT)
    tab.save(insert("b0", 0, "So: "), {"op": "split", "block": "b0", "at": 17, "new": "n"})
    tab.save(mark("b0", 7, 17), {"op": "restyle", "block": "b0", "kind": "item"}, base=0)
    tab.save(insert("b0", 15, "u"), base=0)
    assert [
        (block["kind"], [block["text"][m["start"] : m["end"]] for m in block["marks"]])
        for block in tab.blocks()[:2]
    ] == [("item", ["bring "]), ("paragraph", ["youur"])]


def test_a_link_that_could_run_code_is_refused_unless_the_file_had_it(upload):
    tab = upload("See [this](javascript:go()) page.", "note.md")
    tab.save(mark("b0", 0, 3, "link", href="javascript:other()"), status=400)
    tab.replace("this", "")
    tab.save(mark("b0", 0, 3, "link", href="javascript:go()"))


def test_an_overlap_is_refused_whole_and_names_the_block(upload):
    tab = upload(TEXT)
    mine = [tab.edit("open", "start"), tab.edit("your card", "it")]
    tab.replace("card", "pass")
    error = tab.save(*mine, base=0, status=409)["error"]
    assert error["details"] == {"blocks": ["b0"], "revision": 1}
    assert tab.texts() == ["Please bring your pass.", "We open at nine."]


@pytest.mark.parametrize(
    "operation",
    [
        insert("b0", 99, "x"),
        insert("nowhere", 0, "x"),
        insert("b0", 0, "\ufffc"),
        {"op": "split", "block": "b0", "at": 1, "new": "b1"},
        {"op": "join", "block": "b0", "next": "b1", "at": 3},
        {"op": "join", "block": "b0", "next": "b2", "at": 24},
        {"op": "join", "block": "b1", "next": "b1", "at": 16},
        {"op": "restyle", "block": "b1", "kind": "heading", "level": 7},
        mark("b1", 3, 99),
        mark("b1", 3, 2),
    ],
)
def test_a_save_with_an_impossible_operation_changes_nothing(upload, operation):
    tab = upload(TEXT + "\n\nThank you.")
    before = tab.blocks()
    tab.save(insert("b0", 0, "x"), operation, status=400)
    assert (tab.get()["revision"], tab.blocks()) == (0, before)


def test_blocks_stay_in_order_when_one_place_is_split_again_and_again(upload):
    tab = upload("This is " + "o" * 40 + "\n\nThe end.")
    splits = [{"op": "split", "block": "b0", "at": 47 - n, "new": f"n{n}"} for n in range(40)]
    tab.save(*splits[:20])
    tab.save(*splits[20:])
    assert [b["id"] for b in tab.blocks()] == ["b0", *(f"n{n}" for n in range(39, -1, -1)), "b1"]


def test_a_block_is_joined_and_brought_back_in_one_save(upload):
    tab = upload("One.\n\nTwo.\n\nThree.")
    join = {"op": "join", "block": "b0", "next": "b1", "at": 4}
    tab.save(join, {"op": "split", "block": "b0", "at": 2, "new": "b1"})
    assert tab.texts() == ["On", "e.Two.", "Three."]


def test_typing_cannot_grow_a_document_past_the_limit(upload):
    tab = upload(TEXT)
    error = tab.save(insert("b0", 0, "a " * limits.MAX_WORDS), status=400)["error"]
    assert "300,000 words" in error["message"]


@pytest.mark.parametrize(("old", "new"), [("30", "13"), ("not ", ""), ("must", "may")])
def test_a_change_of_meaning_is_warned_of_but_its_undo_is_not(upload, old, new):
    tab = upload("You must pay if we do not reply in 30 days.")
    start = tab.place(old)["start"]
    [warning] = tab.replace(old, new)["warnings"]
    assert warning["block"] == "b0"
    assert old.strip() in warning["message"]
    undo = {
        "op": "edit",
        "block": "b0",
        "edits": [{"start": start, "end": start + len(new), "text": old}],
    }
    assert tab.save(undo)["warnings"] == []


def test_an_edit_takes_as_many_queries_in_a_long_document_as_in_a_short_one(upload):
    counts = []
    for paragraphs in (100, 3000):
        tab = upload("We open at nine.\n\n" * paragraphs)
        tab.save(insert("b1", 0, "x"))
        body = {"base": 1, "key": "k", "operations": [insert("b50", 0, "x")]}
        with CaptureQueriesContext(connection) as queries:
            tab.post("revisions/", 201, **body)
        counts.append(len([query for query in queries if '"editor_' in query["sql"]]))
    assert counts[1] <= counts[0] + 1 < 25


def test_queries_for_a_paste_and_its_deletion_do_not_grow_with_each_paragraph(upload):
    tab, keys = upload(TEXT), ["b0", *(f"n{n}" for n in range(300))]
    splits = [{"op": "split", "block": a, "at": 0, "new": b} for a, b in pairwise(keys)]
    joins = [{"op": "join", "block": "b0", "next": key, "at": 0} for key in keys[1:]]
    for operations, order in ((splits, [*keys, "b1"]), (joins, ["b0", "b1"])):
        with CaptureQueriesContext(connection) as queries:
            tab.save(*operations)
        assert len(queries) < 100
        assert [block["id"] for block in tab.blocks()] == order


@pytest.mark.django_db(transaction=True)
def test_tabs_that_save_at_once_lose_nothing(upload, api, owner):
    tab = upload(TEXT)
    clients = {letter: api(owner) for letter in "WXYZ"}

    def type_letters(letter):
        try:
            for _ in range(5):
                save = {"base": 0, "client": letter, "key": uuid.uuid4().hex}
                save["operations"] = [insert("b1", 0, letter)]
                assert clients[letter].post(tab.url + "revisions/", save).status_code == 201
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(type_letters, clients))
    assert sorted(tab.texts()[1].removesuffix("We open at nine.")) == sorted("WXYZ" * 5)


def test_a_second_change_to_a_number_is_compared_with_the_original(upload):
    tab = upload("Pay in 30 days.")
    tab.replace("30", "13")
    assert "“30 days”" in tab.replace("13", "15")["warnings"][0]["message"]
