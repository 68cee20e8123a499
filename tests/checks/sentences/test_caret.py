import pytest

from simplifier.checks.sentences.caret import list_here, split_here
from simplifier.errors import InputError
from simplifier.text.edits import apply_edits


@pytest.fixture
def at_caret(parse):
    """Gives the text after a move at the place marked by "|"."""

    def run(move, marked):
        offset, text = marked.index("|"), marked.replace("|", "")
        sentence = next(each for each in parse(text) if each.end >= offset)
        return apply_edits(text, move(sentence, offset).edits)

    return run


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("We wrote to you, |but you did not reply.", "We wrote to you. But you did not reply."),
        ("We wrote to you, but |you did not reply.", "We wrote to you. But you did not reply."),
        ("We wrote to you|, and you did not reply.", "We wrote to you. You did not reply."),
        ("We wrote to you, b|ut you did not reply.", "We wrote to you. But you did not reply."),
        (
            "We will read your letter and |send you a reply.",
            "We will read your letter. We will also send you a reply.",
        ),
        (
            "The office is shut |because the roof leaks.",
            "The office is shut. This is because the roof leaks.",
        ),
        (
            "It rained. You must pay a fee, |which covers our costs. Thank you.",
            "It rained. You must pay a fee. This covers our costs. Thank you.",
        ),
        ("We wrote to you |you did not reply.", "We wrote to you. You did not reply."),
        ("We wrote,\ufffc |but you did not reply.", "We wrote.\ufffc But you did not reply."),
    ],
)
def test_a_split_is_mended(at_caret, marked, expected):
    assert at_caret(split_here, marked) == expected


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        (
            "Please bring |your card, your pills and a warm coat.",
            "Please bring:\n- your card\n- your pills, and\n- a warm coat.",
        ),
        (
            "Bring your |card, pills or coat. We open at nine.",
            "Bring your:\n- card\n- pills, or\n- coat.\n\nWe open at nine.",
        ),
        (
            "You must: |(a) sign and date it; and (b) send it to us.",
            "You must:\n- (a) sign and date it, and\n- (b) send it to us.",
        ),
        (
            "If you |move house, marry or have a child, you must tell us.",
            "If you:\n- move house\n- marry, or\n- have a child\n\nyou must tell us.",
        ),
    ],
)
def test_a_list_is_mended(at_caret, marked, expected):
    assert at_caret(list_here, marked) == expected


@pytest.mark.parametrize(
    ("move", "marked", "cause"),
    [
        (split_here, "|We wrote to you, but you did not reply.", "both sides"),
        (split_here, "We wrote to you, but you did not reply|.", "both sides"),
        (split_here, "She said “we wrote, |but you did not reply” to us.", "quotation"),
        (split_here, "We wrote (we were late, |but we wrote) to you.", "brackets"),
        (split_here, "We wrote to you |on the first of May.", "after the caret have no verb"),
        (split_here, "On the first of May |we wrote to you.", "before the caret have no verb"),
        (split_here, "We may warn you |and/or we may move you.", "slash"),
        (list_here, "We wrote |to you on the first of May.", "No list starts"),
    ],
)
def test_a_place_that_makes_no_sense_is_refused(at_caret, move, marked, cause):
    with pytest.raises(InputError, match=cause):
        at_caret(move, marked)
