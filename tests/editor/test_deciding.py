import uuid

from editor.models import Decision

LINE = "This is an arduous task."


def standing_decisions():
    return Decision.objects.standing()


def test_an_accept_is_recorded_with_its_sentence_and_the_list_shown(analyzed, owner):
    tab = analyzed(f"We start at nine. {LINE}")
    shown = [suggestion["text"] for suggestion in tab.flag("arduous")["suggestions"]]
    tab.accept("arduous", "difficult")
    assert (tab.texts(), tab.flagged()) == (["We start at nine. This is a difficult task."], [])
    [decision] = standing_decisions()
    assert (decision.kind, decision.sentence, decision.start, decision.end) == (
        "accept",
        LINE,
        11,
        18,
    )
    assert (decision.wording, decision.shown, decision.author) == ("difficult", shown, owner)
    assert decision.model_version.is_shipped


def test_own_wording_needs_no_flag_and_no_analysis(upload):
    tab = upload(f"We start at nine. {LINE} Thank you.")
    tab.decide("own", tab.edit("task", "job"), wording="job", shown=["chore"], **tab.place("task"))
    [decision] = standing_decisions()
    assert (decision.sentence, decision.text, decision.shown) == (LINE, "task", ["chore"])


def test_undo_withdraws_a_decision_and_the_flag_returns(analyzed, run_jobs):
    tab = analyzed(LINE)
    accepted = tab.accept("arduous", "difficult")
    tab.decide("undo", tab.edit("a difficult", "an arduous"), undoes=accepted)
    tab.decide("undo", undoes=accepted)
    run_jobs()
    assert (tab.texts(), tab.flagged(), list(standing_decisions())) == ([LINE], ["arduous"], [])
    tab.accept("arduous", "difficult")
    assert len(list(standing_decisions())) == 1


def test_a_keep_holds_for_that_word_in_that_place(analyzed, run_jobs):
    tab = analyzed("It is an arduous climb and an arduous task.")
    kept = tab.decide("keep", **tab.place("arduous"))
    assert [flag["start"] for flag in tab.flags()] == [30]
    assert [word[3] for word in tab.blocks()[0]["words"] if word[0] == 9] == ["kept"]

    tab.save(
        tab.edit(" climb", ", long climb"), {"op": "split", "block": "b0", "at": 6, "new": "n"}
    )
    run_jobs()
    assert tab.flagged() == ["arduous"]
    tab.decide("undo", undoes=kept)
    assert tab.flagged() == ["arduous", "arduous"]


def test_a_kept_word_that_is_typed_into_another_is_flagged(analyzed, run_jobs):
    tab = analyzed("The climb was arduous.")
    tab.decide("keep", **tab.place("arduous"))
    tab.replace(".", "ly slow.")
    run_jobs()
    assert tab.flagged() == ["arduously"]


def test_keep_everywhere_covers_all_forms_and_later_text_and_is_one_undo(analyzed, run_jobs):
    tab = analyzed("We scrutinize a map.\n\nShe scrutinized a car.")
    assert tab.post("previews/keep/", text="scrutinize")["count"] == 2
    kept = tab.decide("keep", everywhere=True, **tab.place("scrutinize"))
    assert tab.flagged() == []
    tab.replace("a car.", "a car. He is scrutinizing a bus.")
    run_jobs()
    assert tab.flagged() == []
    tab.decide("undo", undoes=kept)
    assert tab.flagged() == ["scrutinize", "scrutinized", "scrutinizing"]


def test_a_decision_follows_its_word_over_another_editors_change(upload):
    tab = upload(LINE)
    place = tab.place("arduous")
    tab.replace("This", "That there")
    tab.save(decisions=[{"id": str(uuid.uuid4()), "kind": "keep", **place}], base=0)
    assert [decision.text for decision in standing_decisions()] == ["arduous"]


def test_a_change_made_in_bulk_is_marked_as_one(upload):
    tab = upload(LINE)
    tab.decide(
        "accept", tab.edit("task", "job"), wording="job", everywhere=True, **tab.place("task")
    )
    assert standing_decisions().get().everywhere


def test_any_selection_can_be_asked_for_suggestions_before_it_is_saved(upload):
    finding = upload(LINE).post("suggestions/", text="💊 We purchased it.", start=6, end=9)
    assert (finding["start"], finding["text"]) == (5, "purchased")
    offered = {suggestion["text"]: suggestion["edits"] for suggestion in finding["suggestions"]}
    assert offered["bought"] == [{"start": 5, "end": 14, "text": "bought"}]


def test_own_wording_is_fitted_to_its_sentence_and_checked(api, owner):
    body = {"text": "So a big fee.", "start": 5, "end": 8, "wording": "eight-pound"}
    suggestion = api(owner).post("/api/v1/fit/", body).json()
    assert [(edit["start"], edit["text"]) for edit in suggestion["edits"]] == [
        (3, "an"),
        (5, "eight-pound"),
    ]
    assert suggestion["warnings"] == ["This adds “eight-pound”."]
