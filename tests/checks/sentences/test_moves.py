import pytest

from simplifier.checks.sentences.moves import propose
from simplifier.checks.sentences.outline import Outline


@pytest.fixture
def rewrites(parse):
    def run(text):
        sentence = parse(text)[-1]
        return [proposal.rewrite(sentence) for proposal in propose(Outline(sentence))]

    return run


def marked(text):
    """Read "a{, b→. B} c" as the two texts that it stands for."""
    parts = [part.split("→") for piece in text.split("{") for part in piece.split("}")]
    return "".join(part[0] for part in parts), "".join(part[-1] for part in parts)


@pytest.mark.parametrize(
    "text",
    [
        "We wrote to you in May{, but→. But} you did not reply to us.",
        "We wrote to you in May{ and the→. The} council wrote to you in June.",
        "We wrote to you in May{; however→. However}, you did not reply to us.",
        "We wrote to you in May{—you→. You} did not reply to our letter.",
        "We sent it to Acme Inc.{, and they→ They} sent it back to us.",
        "We call it a “late fee{,→.}” {but→But} you pay it only once.",
        "The form will then say “paid.”{; you→ You} need not call us again.",
        "We listed the goods for sale{, and→.} eBay took a share of the price.",
        "We will read your letter today{ and will→. We will also} send you a full reply.",
        "The fees for this service are fixed{ but→. But they} can be paid each month.",
        "The office is shut this week{→. This is} because the roof is leaking.",
        "We keep a copy of your form{ in order→. We do this} to check your claim later.",
        "You can change your address at any time{→. You can do this} by filling in a short form.",
        "You must pay the full fee{, unless→. This does not apply if} you are under 18.",
        "You must not park in the yard{, unless→. The exception is if} you have a permit.",
        "You must pay the full fee{,→. This applies} even if you are under 18.",
        "You must pay a yearly fee{, which→. This} covers the cost of repairs.",
        "We ask for your date of birth{, which we use→. We use this} to check your age.",
        "We collect data about your visit{, including→. This includes} the pages that you read.",
        "You can bring other proof of age{, such as→. Examples include} a passport or a licence.",
        "In the north we have three offices{, including→. These include} two in the city centre.",
        "You can bring other proof of age{, such as→. One example is} a valid driving licence.",
        "The lift is out of order{, making→. This makes} it hard to reach the office.",
        "{Although the→The} office is shut this week{,→. But} you can still call us.",
        "You must pay the fee today{ (we→. We} will send you a receipt{)→}.",
        "All staff{ (including those who work from home)→} must take the course."
        "{→ This includes those who work from home.}",
        "The new scheme{, which→} started in May last year{,→. It} helps people to find work.",
        "Please bring{ →:\n- }your card{, →\n- }your pills{ and →, and\n- }a warm coat.",
        "You must{ →:\n- }(a) sign it{; →\n- }(b) date it{; or →, or\n- }(c) call us.",
        "{If→You must tell us if} you{ →:\n- }move to a new home{ or →, or\n- }start a new job"
        "{, you must tell us→}.",
    ],
)
def test_a_sentence_becomes(rewrites, text):
    before, after = marked(text)
    assert after in rewrites(before)


@pytest.mark.parametrize(
    "text",
    [
        "She said “we wrote to you in May, but you did not reply to us” and left.",
        "She said “It is late. We wrote to you in May, but you did not reply to us.”",
        "Did we write to you in May, and did you reply to us in June?",
        "We wrote to you in May, and \ufffc shows what we said to you.",
    ],
)
def test_no_cut_falls_in_a_quotation_or_a_question_or_by_an_object(rewrites, text):
    assert rewrites(text) == []


def test_a_negative_subject_is_not_shared(rewrites):
    found = rewrites("No tenant may keep a dog here and may let it bark at night.")
    assert not any(". " in rewrite for rewrite in found)


@pytest.mark.parametrize("ending", ["", ";", "; or"])
def test_an_item_that_finishes_a_lead_in_is_not_split(rewrites, ending):
    found = rewrites(f"you moved to the town in May, but you did not tell the council{ending}")
    assert not any(". " in rewrite for rewrite in found)


@pytest.mark.parametrize(
    "text",
    [
        "You can either pay the fee today, or you can pay it in June.",
        "You must not only pay the fee today, but you must also sign the form.",
    ],
)
def test_a_pair_of_joiners_is_not_parted(rewrites, text):
    assert not any(". " in rewrite for rewrite in rewrites(text))
