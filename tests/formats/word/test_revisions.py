import re
from datetime import datetime, timedelta, timezone

import pytest

from simplifier.formats.files import read, write
from tests.formats.editing import Editing
from tests.formats.samples import R, archive, control, docx, field, paragraph, run, unpack
from tests.formats.word.bodies import body_of, word
from tests.formats.word.report import BY, REPORT


def everything(data):
    return b"".join(unpack(data).values()).decode()


def test_the_clean_file_has_no_earlier_revision_and_none_of_its_deleted_text():
    clean = write("a.docx", REPORT, []).data
    assert not re.search("SECRET|Reviewer", everything(clean))
    before, after = read("a.docx", REPORT), read("a.docx", clean)
    assert (after.blocks, after.threads) == (before.blocks, before.threads)


def test_the_tracked_file_keeps_them_all():
    tracked = Editing("a.docx", REPORT).replace("Pay", "Send").export(author="Editor").data
    for words in ("SECRET", "Reviewer"):
        assert everything(tracked).count(words) == everything(REPORT).count(words)


def test_a_deleted_picture_leaves_the_clean_file():
    picture = f'<w:del {BY(1)}><w:r><w:pict><v:imagedata r:id="pic"/></w:pict></w:r></w:del>'
    parts = unpack(docx(paragraph("See it.", picture))) | {"word/media/SECRET.png": "SECRET"}
    relation = f'<Relationship Id="pic" Type="{R}/image" Target="media/SECRET.png"/></Rel'
    listing = "word/_rels/document.xml.rels"
    parts[listing] = parts[listing].replace(b"</Rel", relation.encode())
    assert "SECRET" not in everything(write("a.docx", archive(parts), []).data)


def test_a_deleted_links_address_leaves_the_clean_file():
    editing = word(paragraph("See ", field("HYPERLINK SECRET", run("this")))).replace("this", "")
    assert "SECRET" not in everything(editing.export().data)


def test_a_revision_has_the_local_time_and_the_exact_one():
    zone = timezone(timedelta(hours=-5))
    data = word(paragraph("Pay.")).replace("Pay", "Go").export(author="E", zone=zone).data
    times = re.search('w:date="(.*?)" w16du:dateUtc="(.*?)"', everything(data)).groups()
    local, exact = map(datetime.fromisoformat, times)
    assert exact - local == timedelta(hours=5)
    assert 'mc:Ignorable="w16du"' in everything(data)


def test_a_join_keeps_a_bookmarks_end_after_its_start():
    body = paragraph('<w:bookmarkStart w:id="1" w:name="a"/>', "One") + '<w:bookmarkEnd w:id="1"/>'
    assert body_of(word(body + paragraph("Two")).join_at("Two")) == (
        '<p><bookmarkStart name="a"/><r><t>One</t></r><bookmarkEnd/><r><t>Two</t></r></p>'
    )


@pytest.mark.parametrize("author", [None, "E"])
@pytest.mark.parametrize("kind", ["text", "date", "dropDownList"])
def test_a_control_for_one_value_never_gets_a_second_paragraph(kind, author):
    editing = word(control(paragraph(run("One.Two.")), f"<w:{kind}/>")).split_after("One.")
    contents = re.findall("<sdtContent>(.*?)</sdtContent>", body_of(editing, author=author))
    assert contents == ["<r><t>One.</t></r>", "<r><t>Two.</t></r>"]
