import csv
import io

import pytest

from simplifier.formats.files import read

TEXT = "You must pay the fee within a month.\n\nWe open at nine."


def comment(tab, words, text="Which one?", **fields):
    return tab.post("comments/", 201, **{**tab.place(words), "text": text, **fields})


def threads(tab):
    return tab.get("comments/")["results"]


def commented(tab):
    """The words that each thread is on."""
    texts = {block["id"]: block["text"] for block in tab.blocks()}
    return [
        texts[t["block"]][t["start"] : t["end"]]
        if t["block"] == t["end_block"]
        else f"{texts[t['block']][t['start'] :]}¶{texts[t['end_block']][: t['end']]}"
        for t in threads(tab)
    ]


def insert(block, at, text):
    return {"op": "edit", "block": block, "edits": [{"start": at, "end": at, "text": text}]}


def test_a_thread_is_answered_resolved_and_deleted(upload, invite, teammate):
    tab = upload(TEXT)
    other, url = invite(tab, teammate), f"comments/{comment(tab, 'the fee')['id']}/"
    other.post(url + "replies/", 201, text="The yearly one.\r\nI think.")
    other.client.patch(other.url + url, {"resolved": True})
    [thread] = threads(tab)
    assert (thread["text"], thread["quote"], thread["resolved"]) == ("Which one?", "the fee", True)
    assert [(reply["author"]["username"], reply["text"]) for reply in thread["replies"]] == [
        ("teammate", "The yearly one.\nI think.")
    ]
    assert other.client.patch(other.url + url, {"text": "Mine now"}).status_code == 403
    assert other.client.delete(other.url + url).status_code == 403
    assert tab.client.delete(tab.url + url).status_code == 204
    assert threads(tab) == []


def test_threads_come_in_reading_order(upload):
    tab = upload(TEXT)
    for words in ("nine", "month", "You"):
        comment(tab, words)
    assert commented(tab) == ["You", "month", "nine"]


@pytest.mark.parametrize(
    ("operations", "words"),
    [
        ([insert("b0", 20, "s due"), insert("b0", 13, "all ")], "the fees"),
        ([insert("b0", 20, " due")], "the fee"),
        ([insert("b0", 17, "yearly ")], "the yearly fee"),
        ([{"op": "edit", "block": "b0", "edits": [{"start": 13, "end": 20, "text": "it"}]}], "it"),
        ([{"op": "split", "block": "b0", "at": 13, "new": "n"}], "the fee"),
        ([{"op": "split", "block": "b0", "at": 20, "new": "n"}], "the fee"),
        ([{"op": "split", "block": "b0", "at": 17, "new": "n"}], "the ¶fee"),
        (
            [
                {"op": "split", "block": "b0", "at": 17, "new": "n"},
                {"op": "join", "block": "b0", "next": "n", "at": 17},
            ],
            "the fee",
        ),
    ],
)
def test_a_comment_follows_its_text(upload, operations, words):
    tab = upload(TEXT)
    comment(tab, "the fee")
    tab.save(*operations)
    assert commented(tab) == [words]


@pytest.mark.parametrize("back", [insert("b0", 8, " pay the fee"), insert("b1", 0, " pay the fee")])
def test_a_comment_outlasts_its_text_and_returns_with_it(upload, back):
    tab = upload(TEXT)
    comment(tab, "fee")
    tab.replace(" pay the fee", "")
    assert (commented(tab), threads(tab)[0]["quote"]) == ([""], "fee")
    tab.save(insert("b1", 16, " No fee."))
    assert commented(tab) == [""]
    tab.save(back)
    assert (commented(tab), threads(tab)[0]["block"]) == (["fee"], back["block"])


def test_a_comment_on_an_earlier_revision_is_carried_forward(upload):
    tab = upload(TEXT)
    place = tab.place("month")
    tab.replace("You must pay", "Pay")
    tab.post("comments/", 201, **place, text="30 days?", base=0)
    assert commented(tab) == ["month"]


@pytest.mark.parametrize(
    "fields",
    [
        {"block": "nowhere"},
        {"end": 99},
        {"start": 9, "end": 2},
        {"text": " "},
        {"block": "b1", "end_block": "b0"},
    ],
)
def test_a_comment_needs_words_and_a_place(upload, fields):
    tab = upload(TEXT)
    tab.post("comments/", 400, **{"block": "b0", "start": 0, "end": 3, "text": "Who?", **fields})
    assert threads(tab) == []


def test_two_versions_of_the_same_words_get_a_comment(upload):
    tab = upload(TEXT)
    clash = {"block": "b1", "start": 11, "end": 19, "versions": ["ten", "nine"]}
    tab.save(insert("b1", 11, "ten "), clashes=[clash])
    assert (commented(tab), threads(tab)[0]["versions"]) == (["ten nine"], ["ten", "nine"])


def test_a_word_files_comments_are_read_and_go_back_with_ours(upload, invite, teammate):
    first = upload(TEXT)
    for words in ("fee", "nine"):
        comment(first, words, f"Why {words}?")
    tab = invite(upload(first.export(**{"as": "docx"}), "letter.docx"), teammate)
    tab.replace("You must pay", "Pay")
    assert commented(tab) == ["fee", "nine"]
    kept, deleted = threads(tab)
    assert kept["author"] == {"username": "", "name": "owner"}
    tab.post(f"comments/{kept['id']}/replies/", 201, text="It is the law.")
    assert tab.client.delete(f"{tab.url}comments/{deleted['id']}/").status_code == 204
    comment(tab, "month", "30 days?")
    exported = read("letter.docx", tab.export(tracked=True)).threads
    assert [[(c.author, c.text) for c in (t.comment, *t.replies)] for t in exported] == [
        [("owner", "Why fee?"), ("teammate", "It is the law.")],
        [("teammate", "30 days?")],
    ]


def test_comments_are_in_the_change_log(upload):
    tab = upload(TEXT)
    tab.post(f"comments/{comment(tab, 'fee')['id']}/replies/", 201, text="=SUM(A1)")
    log = tab.client.get(tab.url + "change-log/").content.decode("utf-8-sig")
    first, reply = csv.DictReader(io.StringIO(log))
    assert [first[name] for name in ("editor", "action", "context", "comment")] == [
        *("owner", "Commented", "fee", "Which one?"),
    ]
    assert reply["comment"].endswith("=SUM(A1)")
    assert not reply["comment"].startswith("=")
