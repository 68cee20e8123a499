import pytest

from simplifier.findings import Finding, Suggestion
from simplifier.formats.blocks import Block, Mark
from simplifier.review.locks import defined_terms, locked_spans
from simplifier.review.options import Options
from simplifier.review.rules import Rules
from simplifier.review.survey import survey
from simplifier.text.edits import Edit


def document(*parts):
    blocks = [Block(f"b{at}", p) if isinstance(p, str) else p for at, p in enumerate(parts)]
    known = survey(blocks, Options())
    return [(block, known.context(block)) for block in blocks]


def locked(*parts):
    return [
        (block.text[span.start : span.end], reason)
        for block, context in document(*parts)
        for span, reason in locked_spans(block, context)
    ]


def quoted(*parts):
    return list(dict.fromkeys(text for text, reason in locked(*parts) if reason == "quotation"))


@pytest.mark.parametrize("quotation", ["“Go now.”", '"Go now."', "‘Don’t go’", "'Don't go'"])
def test_a_quotation_is_locked(quotation):
    assert locked(f"It says {quotation} and no more.") == [(quotation, "quotation")]


@pytest.mark.parametrize(
    "parts",
    [
        ["The tenants' and owners' rights aren't new."],
        ['A 6" nail and a 4" screw.', 'A 2" pin.'],
        ["He said “go.", "We went.", "Later she said “stop” twice."],
        ["He said “go.", Block("h", "Next", kind="heading"), "We went.”"],
    ],
)
def test_apostrophes_inches_and_unclosed_marks_lock_nothing(parts):
    assert set(quoted(*parts)) <= {"“stop”"}


@pytest.mark.parametrize(("start", "end"), ["“”", '""', "‘’"])
@pytest.mark.parametrize("repeats", [False, True])
def test_a_quotation_over_several_paragraphs_is_locked(start, end, repeats):
    again = start if repeats else ""
    inside = [f"{start}Go now.", f"{again}Take it.", f"{again}Then sit.{end}"]
    assert quoted(f"She wrote: {inside[0]}", inside[1], f"{inside[2]} We did.", "Bye.") == inside


def test_what_the_file_marks_as_quoted_is_locked():
    blocks = (
        Block("a", "Go now.", kind="quote"),
        Block("b", "Take it.", kind="item", quoted=True),
        Block("c", "Say hello there.", marks=(Mark(4, 9, "quotation"),)),
    )
    assert quoted(*blocks) == ["Go now.", "Take it.", "hello"]


@pytest.mark.parametrize(
    "text",
    [
        "“Creditor” means a person who lends.",
        'The bank (the "Creditor") lends.',
        "(e) Creditor means any person who lends.",
    ],
)
def test_a_defined_term_is_locked_in_every_form_and_block(text):
    assert defined_terms(text) == {"creditor"}
    assert locked("Tell creditors.", text)[0] == ("creditors", "defined term")


def test_ordinary_prose_defines_nothing():
    assert defined_terms("This means a delay. That also means an extra fee.") == set()


def test_a_sentence_may_change_around_a_quotation_but_not_inside_it():
    text = "It says “go, and sit”, and we did."
    [(block, context)] = document(text)
    inside = Suggestion("", 1, (Edit(11, 18, ". S"),))
    outside = Suggestion("", 1, (Edit(21, 28, ". W"),))
    finding = Finding(0, len(text), text, suggestions=(inside, outside), kind="sentence")
    settled = Rules.of(block, context, Options()).apply(finding)
    assert (settled.locked, settled.suggestions) == (None, (outside,))
