import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simplifier.errors import InputError
from simplifier.text.edits import Edit, Span, apply_edits, move_span

TEXT = "💊 Obtain a form prior to noon."
cuts = st.lists(st.integers(0, len(TEXT)), min_size=2, max_size=8).map(sorted)


@settings(derandomize=True, max_examples=200)
@given(cuts, cuts, st.text(max_size=3))
def test_a_span_that_survives_still_slices_its_text(places, ends, wording):
    edits = [Edit(*pair, wording) for pair in zip(places[::2], places[1::2], strict=False)]
    span = Span(*ends[:2])
    moved = move_span(span, edits)
    touched = any(edit.start <= span.end and span.start <= edit.end for edit in edits)
    assert (moved is None) == touched
    if moved:
        assert apply_edits(TEXT, edits)[moved.start : moved.end] == TEXT[span.start : span.end]


@pytest.mark.parametrize(
    "edits", [[Edit(0, 99, "")], [Edit(-1, 1, "")], [Edit(0, 4, ""), Edit(3, 5, "")]]
)
def test_edits_outside_the_text_or_overlapping_are_refused(edits):
    with pytest.raises(InputError):
        apply_edits(TEXT, edits)
