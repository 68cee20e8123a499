from simplifier.findings import Finding, Suggestion
from simplifier.formats.blocks import Block
from simplifier.review.bulk import together
from simplifier.review.context import Context
from simplifier.review.options import Options
from simplifier.review.rules import Rules
from simplifier.text.edits import Edit, apply_edits


def applied(text, *swaps, kind="word", calibrated=True):
    """Each swap is the wording, its replacement and the confidence."""
    rules, findings = Rules.of(Block("b0", text), Context(), Options()), []
    for old, new, confidence in swaps:
        start, end = text.index(old), text.index(old) + len(old)
        suggestion = Suggestion(new, confidence, (Edit(start, end, new),))
        finding = Finding(start, end, old, suggestions=(suggestion,), kind=kind)
        findings.append(rules.apply(finding, calibrated))
    chosen = together(text, findings)
    return apply_edits(text, [edit for each in chosen for edit in each.suggestions[0].edits])


def test_a_suggestion_under_the_confidence_is_left():
    swaps = ("Obtain", "Get", 0.8), ("retain", "keep", 0.79)
    assert applied("Obtain it and retain it.", *swaps) == "Get it and retain it."


def test_a_suggestion_that_changes_an_obligation_is_left():
    swaps = ("must", "may", 1.0), ("commence", "start", 1.0)
    assert applied("You must commence.", *swaps) == "You must start."


def test_of_two_overlapping_suggestions_the_first_is_taken():
    swaps = ("Comply with", "Follow", 1.0), ("with regard to", "about", 1.0)
    assert applied("Comply with regard to it.", *swaps) == "Follow regard to it."


def test_two_neighbours_never_become_the_same_word():
    swaps = ("alter", "change", 1.0), ("modify", "change", 1.0)
    assert applied("We alter or modify it.", *swaps) == "We change or modify it."


def test_a_quotation_is_left():
    assert applied("It says “Obtain it”.", ("Obtain", "Get", 1.0)) == "It says “Obtain it”."


def test_a_sentence_is_never_rewritten_in_bulk():
    assert applied("Go, and sit.", (", and s", ". S", 1.0), kind="sentence") == "Go, and sit."


def test_a_score_that_is_no_confidence_feeds_no_bulk_change():
    assert applied("Obtain it.", ("Obtain", "Get", 1.0), calibrated=False) == "Obtain it."
