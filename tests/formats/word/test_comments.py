from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from simplifier.formats.comments import Anchor, Comment, Discussion, Thread
from simplifier.formats.files import read, write
from tests.formats.editing import Editing
from tests.formats.samples import docx, paragraph, unpack
from tests.formats.word.report import REPORT, comment

NOON = datetime(2025, 7, 1, 12, tzinfo=UTC)
WHY = Comment("Ada Byron", NOON, "Why?\nSay more.")


def threads_in(data):
    """Each thread, with the text that it is about."""
    reading = read("a.docx", data)
    texts = {block.id: block.text for block in reading.blocks}
    return {texts[t.anchor.block][t.anchor.start : t.anchor.end]: t for t in reading.threads}


def export(editing, *threads, deleted=(), **options):
    return editing.export(format="docx", discussion=Discussion(threads, deleted), **options).data


def test_a_files_comments_are_read_with_their_text():
    found = threads_in(REPORT)
    assert found["the fee"].comment == Comment("Author", datetime(2024, 7, 1, 9), "Which fee?", "0")
    assert found[""].anchor == Anchor("b4", 3, "b4", 3)


def test_a_comment_may_start_between_paragraphs_and_cover_several():
    body = paragraph("One") + '<w:commentRangeStart w:id="0"/>' + paragraph("Two")
    body += paragraph("Thr", '<w:commentRangeEnd w:id="0"/>', "ee")
    [thread] = read("a.docx", docx(body, comments=comment(0, "Hm"))).threads
    assert thread.anchor == Anchor("b1", 0, "b2", 3)


def test_a_new_thread_comes_back_whole_from_any_format():
    editing = Editing("a.md", "Please obtain a form.").replace("obtain", "get")
    thread = Thread(editing.anchor("get a"), WHY, (Comment("Bo", NOON, "Law."),), resolved=True)
    found = threads_in(export(editing, thread, author="E"))["get a"]
    assert [replace(c, file_id="") for c in (found.comment, *found.replies)] == [
        *(WHY, *thread.replies)
    ]
    assert found.resolved


def test_a_comment_shows_the_local_time():
    editing = Editing("a.txt", "Pay the fee.")
    data = export(editing, Thread(editing.anchor("fee"), WHY), zone=ZoneInfo("America/New_York"))
    assert b'w:date="2025-07-01T08:00:00Z"' in unpack(data)["word/comments.xml"]


def test_the_files_threads_can_be_answered_resolved_reopened_and_deleted():
    editing = Editing("a.docx", REPORT).replace("Pay", "Always pay")
    thread = replace(threads_in(REPORT)["the fee"], replies=(WHY,), resolved=True)
    answered = export(editing, thread, deleted=["1"])
    [(text, found)] = threads_in(answered).items()
    assert (text, found.comment.author, found.resolved) == ("the fee", "Author", True)
    assert b"Too strong" not in unpack(answered)["word/comments.xml"]

    again = Editing("a.docx", answered)
    [reopened] = threads_in(export(again, replace(found, resolved=False))).values()
    assert (reopened.replies, reopened.resolved) == (found.replies, False)
    emptied = unpack(export(again, deleted=["0"]))
    assert b"<w:comment" not in emptied["word/document.xml"]
    assert b"paraId" not in b"".join(xml for name, xml in emptied.items() if "comments" in name)


def test_comments_that_nobody_touched_leave_the_same_bytes():
    discussion = Discussion(read("a.docx", REPORT).threads)
    assert write("a.docx", REPORT, [], author="E", discussion=discussion).data == REPORT


def test_a_comment_on_a_header_moves_to_where_word_can_show_it():
    editing = Editing("a.docx", REPORT)
    found = threads_in(export(editing, Thread(editing.anchor("office"), WHY)))["Your claim"]
    assert found.comment.text.startswith("On “office” in the header: Why?")
