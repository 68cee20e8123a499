from django.db import connection
from django.test.utils import CaptureQueriesContext

LONG = "We go to the shop and " * 5 + "then we go on an arduous walk."
PASSIVE = "The form was signed by her."


def kinds(tab, **query):
    return [flag["kind"] for flag in tab.get("flags/", **query)["results"]]


def test_a_program_gets_words_unless_it_asks_for_more(analyzed):
    tab = analyzed(f"{LONG} {PASSIVE}")
    assert kinds(tab) == ["word"]
    assert kinds(tab, kinds="all") == ["sentence", "word", "passive"]
    assert kinds(tab, kinds="passive, Sentence") == ["sentence", "passive"]
    assert "passive" in tab.client.get(tab.url + "flags/?kinds=verbs").json()["error"]["message"]


def test_a_check_can_be_switched_off_for_a_document(analyzed, run_jobs):
    tab = analyzed(f"{LONG} {PASSIVE}")
    tab.patch(checks_off=["passive", "word"])
    run_jobs()
    assert kinds(tab, kinds="all") == ["sentence"]


def test_a_kept_sentence_stays_kept_while_its_words_are_changed(analyzed, run_jobs):
    tab = analyzed(LONG)
    kept = tab.decide("keep", finding="sentence", **tab.place(LONG))
    assert kinds(tab, kinds="all") == ["word"]
    tab.replace("an arduous", "a hard")
    run_jobs()
    assert kinds(tab, kinds="all") == []
    tab.decide("undo", undoes=kept)
    assert kinds(tab, kinds="all") == ["sentence"]


def test_a_quotation_that_an_edit_opens_locks_the_paragraphs_after_it(analyzed, run_jobs):
    tab = analyzed("She wrote: Come in.\n\nIt is an arduous task.\n\nThen go home.”")
    assert tab.flagged() == ["arduous"]
    tab.replace("Come", "“Come")
    run_jobs()
    assert (tab.get()["status"], tab.flagged()) == ("ready", [])


def test_a_long_document_is_surveyed_after_the_passage_that_was_typed(
    analyzed, run_jobs, monkeypatch
):
    tab = analyzed("It is an arduous task.\n\nWe say so.")
    monkeypatch.setattr("editor.tasks.QUICK_SURVEY", 0)
    tab.replace("We say so", "“Arduous” means hard")
    run_jobs()
    assert (tab.get()["status"], tab.flagged()) == ("ready", [])


def test_the_dialect_and_the_target_follow_the_document_unless_they_are_set(analyzed):
    tab = analyzed("The neighbourhood centre has a new colour.", audience="a2")
    assert (tab.get()["dialect"], tab.get()["target_grade"]) == ("en-GB", 4)
    changed = tab.patch(dialect="en-US", target_grade=6.5)
    assert (changed["dialect"], changed["target_grade"]) == ("en-US", 6.5)
    reset = tab.patch(dialect="", target_grade=None)
    assert (reset["dialect"], reset["target_grade"]) == ("en-GB", 4)


def test_the_list_takes_as_many_queries_for_any_length(upload, api, owner):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert client.get("/api/v1/documents/").status_code == 200
        return len(made)

    client = api(owner)
    upload("We open at nine.")
    few = queries()
    for _ in range(5):
        upload("We open at nine.")
    assert queries() <= few


def test_a_paragraph_in_another_language_gets_no_flag_and_counts_in_no_figure(analyzed):
    french = "Vous devez obtenir un permis. Demandez une assistance à la réception."
    tab = analyzed(f"Please purchase a permit.\n\n{french}")
    assert {flag["block"] for flag in tab.get("flags/", kinds="all")["results"]} == {"b0"}
    assert tab.get("statistics/")["after"]["words"] == 4
