import pytest

from simplifier.checks.passive.check import with_actor
from simplifier.errors import InputError
from simplifier.formats.blocks import OBJECT, Mark
from simplifier.text.edits import Edit, apply_edits
from tests.checks.reading import findings, parsed, rewrites


@pytest.mark.parametrize(
    ("passive", "active"),
    [
        ("The form is signed by the tenant.", "The tenant signs the form."),
        ("The forms were signed by me in May.", "I signed the forms in May."),
        ("The bus was stopped by a man.", "A man stopped the bus."),
        ("The delay was caused by a fault last week.", "A fault caused the delay last week."),
        ("It must be signed by two doctors.", "Two doctors must sign it."),
        ("We were told by your agent that you moved.", "Your agent told us that you moved."),
        ("We have been told by the court.", "The court has told us."),
        ("Claims are being checked by the bank.", "The bank is checking claims."),
        ("It won’t be paid by us.", "We won’t pay it."),
        ("Fees aren’t set by the Council.", "The Council doesn’t set fees."),
        ("Tests are usually carried out by the nurses.", "The nurses usually carry out tests."),
        ("The form must be signed and dated by a parent.", "A parent must sign and date the form."),
        ("The plan needs to be approved by both owners.", "Both owners need to approve the plan."),
        ("Was the form signed by you?", "Did you sign the form?"),
        ("You’re required by law to pay.", "The law requires you to pay."),
        ("It is agreed by the parties that rent is due.", "The parties agree that rent is due."),
        ("Keep the letters that are sent by us.", "Keep the letters that we send."),
        (
            "If a claim is refused by them, you can appeal.",
            "If they refuse a claim, you can appeal.",
        ),
    ],
)
def test_the_agent_becomes_the_subject(passive, active):
    assert rewrites("passive", passive) == [active]


def test_the_span_is_the_verb_with_its_agent():
    (finding,) = findings("passive", "The form must be signed by the tenant today.")
    assert finding.text == "be signed by the tenant"


@pytest.mark.parametrize(
    "text",
    [
        "You are married.",
        "You are supposed to wait.",
        "The office is located in Leeds.",
        "She was born in May.",
        "It was not seen by anyone.",
        "Colds are usually caused by a virus.",
        "The change may be made by an amendment.",
        "No claim was refused by the bank.",
        "Children must be collected by their parents.",
    ],
)
def test_states_and_clauses_that_would_change_their_meaning_are_left(text):
    assert findings("passive", text) == []


@pytest.mark.parametrize(
    "text",
    [
        "The payments will be paid by the tenant.",
        "The drug is highly valued by the doctors.",
        "This case is covered by written evidence.",
        "It is a virus that was found in 1975 by Cossart.",
        "The form must be signed by the bank before it is sent.",
        "Scans are checked by the officer, with care, and kept for a year.",
    ],
)
def test_a_clause_that_would_be_clumsy_when_active_is_left(text):
    assert not any(rewrites("passive", text))


@pytest.mark.parametrize("text", ["It must be sent by email.", "Rent must be paid by 5 May."])
def test_a_means_or_a_date_is_no_agent(text):
    assert rewrites("passive", text) == [None]


@pytest.mark.parametrize(
    ("passive", "actor", "active"),
    [
        ("Your claim has been refused.", "we", "We have refused your claim."),
        ("Forms must be sent by post.", "you", "You must send forms by post."),
        ("Then the fee is reviewed.", "The Board", "Then the Board reviews the fee."),
        ("The fee is reviewed yearly.", "trustees", "Trustees review the fee yearly."),
        ("It is recommended that you rest.", "we", "We recommend that you rest."),
    ],
)
def test_the_editor_says_who_acts(passive, actor, active):
    (finding,) = findings("passive", passive)
    suggestion = with_actor(parsed(passive)[0], finding.start, actor)
    assert apply_edits(passive, suggestion.edits) == active


@pytest.mark.parametrize(
    ("text", "actor", "cause"),
    [
        ("You will be told soon.", "you", "someone else must act"),
        ("You will be told soon.", " ", "Say who acts"),
        ("You will be told by a nurse.", "we", "already says who acts"),
        ("You will hear from us.", "we", "no passive here"),
    ],
)
def test_an_actor_that_cannot_be_used_is_refused_with_the_cause(text, actor, cause):
    with pytest.raises(InputError, match=cause):
        with_actor(parsed(text)[0], 12, actor)


def test_linked_words_stay_where_they_are():
    text = "The long annual report is signed by the chair."
    agent, patient = Mark(40, 45, "link", "/chair"), Mark(4, 22, "link", "/report")
    (finding,) = findings("passive", text, marks=(agent,))
    assert finding.suggestions[0].edits == (
        Edit(3, 39, ""),
        Edit(45, 45, " signs the long annual report"),
    )
    assert findings("passive", text, marks=(patient, agent)) == []


def test_an_object_is_never_moved_or_dropped():
    for text in (f"The form{OBJECT} is signed by you.", f"The {OBJECT} form is signed by you."):
        for finding in findings("passive", text):
            for edit in (edit for each in finding.suggestions for edit in each.edits):
                assert OBJECT not in edit.text + text[edit.start : edit.end]
    assert rewrites("passive", f"The {OBJECT} form is signed by you.") == [
        f"You sign the {OBJECT} form."
    ]
