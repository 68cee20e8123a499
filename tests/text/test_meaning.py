import random

import pytest

from simplifier.text.meaning import meaning_warnings
from simplifier.text.meaning.alignment import changed_passages


@pytest.mark.parametrize(
    ("before", "after", "named"),
    [
        ("5 mg", "5 g", "“5 mg” became “5 g”"),
        ("14 March", "14 April", "“14 March” became “14 April”"),
        ("up to 8%", "at least 8%", "“up to 8%” became “at least 8%”"),
        ("unsafe", "safe", "“unsafe” became “safe”"),
        ("You get it if you qualify.", "You get it.", "condition “if you qualify”"),
        ("We may and you must sign.", "We must and you may sign.", "“may”"),
        ("Take two tablets.", "Take some tablets.", "leaves out “two”"),
        ("Take it twice daily.", "Take it twice a week.", "“daily” became “a week”"),
        ("Pay in ten working days.", "Pay in 10 days.", "“ten working days” became “10 days”"),
        ("Come at 7pm.", "Come at 7am.", "“7pm” became “7am”"),
        ("It is for people under 18.", "It is for people 18 or under.", "“under 18” became"),
        ("Do not drive.", "Do drive.", "negation in “not drive”"),
        ("You should reply.", "You must reply.", "“should” became “must”"),
        ("You need not reply.", "You must not reply.", "“need not” became “must not”"),
        ("It may cause pain.", "It causes pain.", "leaves out “may”"),
        ("You must sign the form.", "We must sign this form.", "“You must” became “We must”"),
        ("We pay unless you object.", "We pay.", "exception “unless you object”"),
        ("It is usually mild.", "It is mild.", "hedge “usually”"),
        ("Ask Dr Patel.", "Ask Dr Shah.", "“Dr Patel” became “Dr Shah”"),
        ("Write to a@example.org.", "Write to b@example.org.", "became “b@example.org”"),
        ("Bring a card and a photo.", "Bring:\n- a card, or\n- a photo", "“and” became “or”"),
        ("The buyer pays the agent.", "The agent pays the buyer.", "changed places"),
        ("It fell because it broke.", "It fell, so it broke.", "cause and its effect"),
        (
            "If you pay late, we add interest and we close the account.",
            "If you pay late, we add interest. We close the account.",
            "no longer falls under “If you pay late”",
        ),
        ("Hello. You must pay £5.", "Hello.", "leaves out “You must pay £5”"),
    ],
)
def test_a_changed_fact_is_named(before, after, named):
    assert named.lower() in " ".join(meaning_warnings(before, after)).lower()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("are unable to", "cannot"),
        ("no later than", "by"),
        ("You shall not pay 1,000.", "You must not pay 1000."),
        ("Do not take two.", "Don’t take 2."),
        ("You are required to obtain it.", "You must get it."),
        ("You must send it by 14 March.", "Send it on or before March 14th."),
        ("It is £5 per annum for thirty (30) months.", "It is £5 a year for 30 months."),
        ("Half reply in a fortnight.", "50% reply in 14 days."),
        ("It must not exceed 5 kg.", "It must be 5 kg or less."),
        ("Failure to pay will result in a fine.", "If you do not pay, you will get a fine."),
        ("We will not tell them unless you ask.", "We will only tell them if you ask."),
        ("You must not work or study.", "You must not:\n1. work\n2. study"),
        ("We will call and write.", "We will call. We will also write."),
        ("The form must be signed by you.", "You must sign the form."),
        ("You shall not go without leave.", "You must get leave before you go."),
        ("It is not uncommon.", "It is common."),
        ("", ""),
    ],
)
def test_another_wording_of_the_same_facts_passes(before, after):
    assert meaning_warnings(before, after) == []


def test_a_whole_text_is_lined_up_through_splits_joins_and_moves():
    before = "Cats purr and dogs bark. Rain falls. Fish swim. Birds sing. Snow melts."
    after = "Snow melts. Cats purr. Dogs bark. Rain falls. Fish swim and birds sing."
    assert [(old.text, new.text) for old, new in changed_passages(before, after)] == [
        ("Cats purr and dogs bark.", "Cats purr. Dogs bark."),
        ("Fish swim. Birds sing.", "Fish swim and birds sing."),
    ]


def test_one_change_is_found_among_many_alike():
    before = " ".join(f"You shall pay £{n} in case {n}." for n in range(300))
    after = before.replace("shall", "must").replace("£150 ", "£9999 ")
    assert meaning_warnings(before, after) == ["“£150” became “£9999”."]


def test_any_text_can_be_compared_and_equals_itself():
    pieces = (
        "if not or and 5 £ % May one half in 0 / - : . ( ) \n \n- \ufffc Ünï must because".split(
            " "
        )
    )
    chance = random.Random(0)
    for _ in range(300):
        one, other = (" ".join(chance.choices(pieces, k=chance.randrange(12))) for _ in range(2))
        assert all(warning.endswith(".") for warning in meaning_warnings(one, other))
        assert meaning_warnings(one, one) == []
