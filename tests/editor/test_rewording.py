import pytest

from simplifier.text.edits import Edit, apply_edits


def reword(tab, word, status=200, **fields):
    place = tab.place(word)
    [text] = [block["text"] for block in tab.blocks() if block["id"] == place["block"]]
    body = {"block": place["block"], "text": text, "at": place["start"], **fields}
    answer = tab.post("rewordings/", status, **body)
    if status != 200:
        return answer["error"]["message"]
    return apply_edits(text, [Edit(**edit) for edit in answer["edits"]])


@pytest.mark.parametrize(
    ("text", "word", "fields", "expected"),
    [
        ("We got it, but we lost it.", "but", {"action": "split"}, "We got it. But we lost it."),
        ("The form must be signed.", "signed", {"action": "actor", "actor": "you"},
         "You must sign the form."),
    ],
)  # fmt: skip
def test_a_sentence_is_reworded_at_the_caret(upload, text, word, fields, expected):
    assert reword(upload(f"Hello there. {text}"), word, **fields) == f"Hello there. {expected}"


def test_a_list_starts_at_the_caret(upload):
    tab = upload("Please bring your card, your pills and a warm coat.")
    assert reword(tab, "your card", action="list").count("\n- ") == 3


def test_a_quotation_is_not_split(upload):
    tab = upload("> We got it, but we lost it.", "note.md")
    assert "quotation" in reword(tab, "but", 400, action="split")


def test_a_party_becomes_we_everywhere_but_in_quotations(analyzed):
    tab = analyzed(
        "The Council sends its reply.\n\nIt says, “The Council is busy.” Ask the Council."
    )
    tab.apply(tab.post("previews/party/", text="the Council", pronoun="we"))
    assert tab.texts() == ["We send our reply.", "It says, “The Council is busy.” Ask us."]


def test_change_everywhere_sets_apart_the_places_where_it_may_not_fit(analyzed):
    tab = analyzed("In rare instances, we close early. For instance, we close on holidays.")
    preview = tab.post("previews/change/", text="instances", wording="cases", tag="NNS")
    assert [result["text"] for result in preview["results"]] == ["instances"]
    assert [result["text"] for result in preview["doubtful"] if result["doubt"]] == ["instance"]
