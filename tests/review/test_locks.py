import pytest

from simplifier.review.locks import defined_terms, locked_spans


def locked(text):
    return [(text[span.start : span.end], reason) for span, reason in locked_spans(text)]


@pytest.mark.parametrize("quotation", ["“Go now.”", '"Go now."', "‘Don’t go’", "'Don't go'"])
def test_a_quotation_is_locked(quotation):
    assert locked(f"It says {quotation} and no more.") == [(quotation, "quotation")]


@pytest.mark.parametrize(
    "text",
    ["The tenants' and owners' rights aren't new.", 'A 6" nail and a 4" screw.', "“Go\n\non.”"],
)
def test_apostrophes_inches_and_unclosed_quotes_lock_nothing(text):
    assert locked(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "“Creditor” means a person who lends.",
        'The bank (the "Creditor") lends.',
        "(e) Creditor means any person who lends.",
    ],
)
def test_a_defined_term_is_locked_in_every_form(text):
    assert defined_terms(text) == {"creditor"}
    assert locked(f"{text} Tell creditors.")[-1] == ("creditors", "defined term")


def test_ordinary_prose_defines_nothing():
    assert defined_terms("This means a delay. That also means an extra fee.") == set()
