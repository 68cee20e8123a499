TEXT = "Take 5 mg each day. We can help you if you ask.\n\nThe shop shuts at six."


def warnings(tab):
    answer = tab.get("warnings/")
    assert (answer["unchecked"], answer["error"]) == (0, "")
    return answer["results"]


def test_a_warning_names_the_change_and_stays_until_it_is_mended(analyzed, run_jobs):
    tab = analyzed(TEXT)
    tab.replace("5 mg", "5 g")
    assert tab.get("warnings/")["unchecked"] == 1
    run_jobs()
    [warning] = warnings(tab)
    assert "5 mg" in warning["message"]
    assert tab.texts()[0][warning["start"] : warning["end"]] == "Take 5 g each day."
    assert tab.blocks()[0]["warnings"] == [warning]

    tab.replace("shuts", "closes")
    run_jobs()
    assert warnings(tab) == [warning]
    tab.replace("5 g", "5 mg")
    run_jobs()
    assert warnings(tab) == []


def test_a_dismissed_warning_returns_only_if_its_sentence_changes(analyzed, run_jobs):
    tab = analyzed(TEXT)
    tab.replace("5 mg", "5 g")
    run_jobs()
    url = f"{tab.url}warnings/{warnings(tab)[0]['id']}/"
    assert tab.client.delete(url).status_code == 204
    tab.replace("We can", "We  can")
    run_jobs()
    assert warnings(tab) == []
    tab.replace("5 g", "9 g")
    run_jobs()
    assert len(warnings(tab)) == 1
    assert tab.client.delete(url).status_code == 404


def test_anyones_change_is_checked_through_splits_and_joins(analyzed, invite, teammate, run_jobs):
    tab = analyzed(TEXT)
    other = invite(tab, teammate)
    other.save(
        {"op": "split", "block": "b0", "at": 20, "new": "n"},
        {"op": "edit", "block": "b1", "edits": [{"start": 0, "end": 0, "text": " "}]},
        {"op": "join", "block": "n", "next": "b1", "at": 27},
    )
    run_jobs()
    assert warnings(tab) == []
    other.replace(" if you ask", "")
    run_jobs()
    assert [warning["block"] for warning in warnings(tab)] == ["n"]


def test_more_passages_than_one_job_takes_are_all_checked(analyzed, run_jobs, monkeypatch):
    monkeypatch.setattr("editor.analysis.meaning.PASSAGES_AT_ONCE", 1)
    tab = analyzed(TEXT)
    tab.save(tab.edit("5 mg", "5 g"), tab.edit("six", "ten"))
    run_jobs()
    assert [warning["block"] for warning in warnings(tab)] == ["b0", "b1"]
