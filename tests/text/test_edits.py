import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simplifier.errors import InputError
from simplifier.text.edits import Edit, apply_edits

TEXT = "💊 Obtain a form prior to noon."
cuts = st.lists(st.integers(0, len(TEXT)), min_size=2, max_size=8).map(sorted)


@settings(derandomize=True, max_examples=200)
@given(cuts, st.text(max_size=3))
def test_a_batch_does_what_its_edits_do_one_by_one_from_the_end(places, wording):
    edits = [Edit(*pair, wording) for pair in zip(places[::2], places[1::2], strict=False)]
    text = TEXT
    for edit in reversed(edits):
        text = text[: edit.start] + edit.text + text[edit.end :]
    assert apply_edits(TEXT, edits) == text
    assert len(text) == len(TEXT) + sum(edit.growth for edit in edits)


@pytest.mark.parametrize(
    "edits", [[Edit(0, 99, "")], [Edit(-1, 1, "")], [Edit(0, 4, ""), Edit(3, 5, "")]]
)
def test_edits_outside_the_text_or_overlapping_are_refused(edits):
    with pytest.raises(InputError):
        apply_edits(TEXT, edits)
