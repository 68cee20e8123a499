import pytest

from editor.models import Block
from simplifier.site.models import Job

URL = "/api/v1/analyze/"


def test_a_text_is_analysed_with_your_glossary_and_not_stored(api, owner, add_term):
    add_term("map", "prefer", replacement="plan")
    text = "Take the maps.\r\n\r\nIt is an arduous task. He said, “We commence.”"
    answer = api(owner).post(URL, {"text": text}).json()
    assert [text[f["start"] : f["end"]] for f in answer["findings"]] == ["maps", "arduous"]
    assert answer["findings"][0]["suggestions"][0]["text"] == "plans"
    assert answer["statistics"]["sentences"] == 3
    assert not Job.objects.exists()
    assert not Block.objects.exists()


@pytest.mark.parametrize(
    ("text", "cause"),
    [("word " * 10_001, "50000"), ("Wir haben den Brief und die Unterlagen nicht.", "English")],
    ids=["long", "foreign"],
)
def test_a_text_that_cannot_be_analysed_says_why(api, owner, text, cause):
    assert cause in api(owner).post(URL, {"text": text}).json()["error"]["message"]
