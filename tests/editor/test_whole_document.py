import pytest

from editor import previews
from editor.models import Document
from simplifier.site.http.errors import Conflict


def test_change_everywhere_fits_number_and_case_in_one_revision(analyzed):
    tab = analyzed(
        "The recipient signs first. Then the recipient keeps a copy. Recipients can appeal."
    )
    tab.replace("recipient", "person")
    preview = tab.post("previews/change/", text="recipient", wording="person", tag="NN")
    assert [(r["left"], r["before"], r["after"]) for r in preview["results"]] == [
        ("Then the ", "recipient", "person"),
        ("", "Recipients", "People"),
    ]
    assert tab.apply(preview)["revision"] == 2
    assert tab.texts() == [
        "The person signs first. Then the person keeps a copy. People can appeal."
    ]


@pytest.mark.parametrize(
    ("text", "wording"), [("expedites", "speeds up"), ("Expedited", "Sped up")]
)
def test_change_everywhere_inflects_a_phrase_from_any_form(analyzed, text, wording):
    tab = analyzed(
        "The nurse expedites referrals. Last week she expedited two, and she is expediting mine."
    )
    preview = tab.post("previews/change/", text=text, wording=wording)
    assert [result["after"] for result in preview["results"]] == [
        "speeds up",
        "sped up",
        "speeding up",
    ]


def test_change_everywhere_mends_articles_and_works_before_any_analysis(upload):
    tab = upload("Bring an additional photo.\n\nADDITIONAL FEES APPLY.")
    tab.apply(tab.post("previews/change/", text="additional", wording="spare"))
    assert tab.texts() == ["Bring a spare photo.", "SPARE FEES APPLY."]


def test_change_everywhere_leaves_names_and_kept_words(analyzed):
    tab = analyzed("We need assistance now. Ask the Coastal Assistance Bureau for assistance.")
    tab.decide("keep", **tab.place("assistance"))
    tab.apply(tab.post("previews/change/", text="assistance", wording="help"))
    assert tab.texts() == ["We need assistance now. Ask the Coastal Assistance Bureau for help."]


def test_a_preview_warns_of_a_change_in_meaning(upload):
    preview = upload("You must pay.").post("previews/change/", text="must", wording="may")
    assert len(preview["results"][0]["warnings"]) == 1


def test_a_quotation_is_left_alone_unless_unlocked(analyzed, run_jobs):
    tab = analyzed(
        "The lease says, “The tenant shall vacate forthwith.” You must vacate by Monday."
    )
    assert [flag["start"] for flag in tab.flags() if flag["text"] == "vacate"] == [62]
    change = {"text": "vacate", "wording": "leave"}
    assert [r["start"] for r in tab.post("previews/change/", **change)["results"]] == [62]
    assert tab.post("suggestions/", text=tab.texts()[0], start=34, end=40)["locked"] == "quotation"

    tab.patch(unlocked=["quotation"])
    run_jobs()
    assert tab.flagged().count("vacate") == tab.post("previews/change/", **change)["count"] == 2


def test_a_defined_term_is_locked_throughout_while_its_definition_stands(analyzed, run_jobs):
    tab = analyzed("We pay remuneration each week.\n\n“Remuneration” means your pay.")
    assert tab.flagged() == []
    assert "defined term" in [word[3] for word in tab.blocks()[0]["words"]]
    tab.replace("“Remuneration” means", "It is")
    assert tab.get()["status"] == "analyzing"
    run_jobs()
    assert tab.flagged() == ["remuneration"]


def test_keep_and_explain_defines_a_term_once_at_its_first_use_in_the_text(analyzed, run_jobs):
    tab = analyzed("# Your stent\n\nWe fit two stents today. A stent is small.", "care.md")
    request = {"text": "stent", "definition": "a small tube."}
    tab.apply(tab.post("previews/explain/", **request))
    assert tab.texts()[1] == "We fit two stents (a small tube) today. A stent is small."
    assert tab.post("previews/explain/", **request)["results"] == []
    assert "definition" in tab.post("previews/explain/", 400, text="stent")["error"]["message"]


def test_accept_all_confident_takes_first_suggestions_from_a_confidence(analyzed):
    tab = analyzed("We will commence an arduous task.\n\nPlease utilize the door prior to noon.")
    best = [flag["suggestions"][0] for flag in tab.flags() if flag["suggestions"]]
    bar = sorted(suggestion["confidence"] for suggestion in best)[1]
    preview = tab.post("previews/confident/", min_confidence=bar)
    wordings = [result["wording"] for result in preview["results"]]
    assert wordings == [
        suggestion["text"] for suggestion in best if suggestion["confidence"] >= bar
    ]
    assert tab.get()["revision"] == 0
    tab.apply(preview)
    assert all(wording in " ".join(tab.texts()) for wording in wordings)


def test_a_preview_never_gives_offsets_from_a_revision_later_than_its_own(upload):
    tab = upload("Bring a card.")
    document = Document.objects.get()
    tab.replace("Bring", "Do bring")
    with pytest.raises(Conflict):
        previews.preview(document, previews.keep_everywhere(document, "card"))
