"""Operations and spans carried over other people's operations."""

from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from editor.history.carrying import INSIDE, NEARBY, TOUCHING, Overlap, Place, carry, transform
from editor.history.differences import segments
from editor.history.steps import MeasuredJoin, invert
from simplifier.formats.blocks import Block
from simplifier.formats.composition import apply_operations
from simplifier.formats.operations import Rewrite, Split
from simplifier.text.edits import Edit

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)

# No character appears twice, so each can be followed through any change.
BLOCKS = [
    Block("a", "abcdefghi"),
    Block("b", "jklmnopq", joinable=True),
    Block("c", "rstuvwxyz", joinable=True),
]


@st.composite
def changes(draw, author):
    letters = map(chr, count(0x4E00 + 1000 * author))
    blocks, steps = BLOCKS, []
    for number in range(draw(st.integers(1, 4))):
        index = draw(st.integers(0, len(blocks) - 1))
        block, kind = blocks[index], draw(st.sampled_from(["edit", "edit", "split", "join"]))
        offsets = st.integers(0, len(block.text))
        if kind == "split":
            step = Split(block.id, draw(offsets), f"n{author}{number}")
        elif kind == "join" and index + 1 < len(blocks):
            step = MeasuredJoin(block.id, blocks[index + 1].id, len(block.text))
        else:
            edits = []
            for start in sorted(draw(st.sets(offsets, min_size=1, max_size=2))):
                end = min(len(block.text), start + draw(st.integers(0, 2)))
                text = "".join(next(letters) for _ in range(draw(st.integers(start == end, 2))))
                if not edits or edits[-1].end <= start:
                    edits.append(Edit(start, end, text))
            step = Rewrite(block.id, tuple(edits))
        blocks = apply_operations(blocks, [step])
        steps.append(step)
    return steps


def after(*step_lists):
    blocks = apply_operations(BLOCKS, [step for steps in step_lists for step in steps])
    return [(block.id, block.text) for block in blocks]


def letters(*step_lists):
    return set("".join(text for _, text in after(*step_lists)))


@seeded
@given(changes(1), changes(2))
def test_either_order_gives_one_text_with_both_peoples_changes(mine, theirs):
    try:
        mine_later, theirs_later = transform(mine, theirs)
    except Overlap:
        return
    assert after(theirs, mine_later) == after(mine, theirs_later)
    surviving, added = (
        letters(mine) & letters(theirs),
        (letters(mine) | letters(theirs)) - letters(),
    )
    assert letters(theirs, mine_later) == surviving | added


@seeded
@given(
    changes(1), st.integers(0, 7), st.integers(1, 3), st.sampled_from([INSIDE, TOUCHING, NEARBY])
)
def test_a_carried_span_holds_the_same_text(steps, start, length, reach):
    end = min(8, start + length)
    if place := carry(Place("b", start, end), steps, reach):
        assert dict(after(steps))[place.block][place.start : place.end] == BLOCKS[1].text[start:end]


@seeded
@given(changes(1))
def test_inverse_steps_bring_back_the_text(steps):
    inverse = [invert(step, dict(after(steps[:at]))[step.block]) for at, step in enumerate(steps)]
    assert after(steps, inverse[::-1]) == after()


@seeded
@given(st.text("ab .", max_size=20), st.text("ab .", max_size=20))
def test_segments_spell_both_texts(old, new):
    pieces = segments(old, new)
    assert ("".join(was for was, _ in pieces), "".join(now for _, now in pieces)) == (old, new)


def test_long_texts_are_matched_in_parts_without_losing_their_place():
    words = [f"w{number}" for number in range(12_000)]
    edited = ["first", *words[:3000], *words[5000:], "last"]
    changed = [pair for pair in segments(" ".join(words), " ".join(edited)) if pair[0] != pair[1]]
    assert changed == [("", "first "), (" ".join(words[3000:5000]) + " ", ""), ("", " last")]


def rewrite(start, end, text="X"):
    return Rewrite("a", (Edit(start, end, text),))


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        (rewrite(2, 5), rewrite(4, 6)),
        (rewrite(3, 3), rewrite(2, 5)),
        (rewrite(2, 5), Split("a", 3, "n")),
        (MeasuredJoin("a", "b", 9), MeasuredJoin("a", "b", 9)),
        (Split("a", 1, "n"), Split("b", 1, "n")),
    ],
)
def test_changes_to_the_same_characters_overlap(mine, theirs):
    with pytest.raises(Overlap):
        transform([mine], [theirs])


@pytest.mark.parametrize(
    ("mine", "theirs", "text"),
    [
        (rewrite(2, 4), rewrite(4, 6, "Y"), "abXYghi"),
        (rewrite(2, 2), rewrite(2, 2, "Y"), "abYXcdefghi"),
        (rewrite(2, 2), Split("a", 2, "n"), "abX"),
        (Rewrite("b", (Edit(0, 1, "X"),)), MeasuredJoin("a", "b", 9), "abcdefghiXklmnopq"),
    ],
)
def test_changes_that_only_touch_are_both_kept(mine, theirs, text):
    assert after([theirs], transform([mine], [theirs])[0])[0] == ("a", text)


def test_a_span_moves_past_a_distant_edit_and_is_retired_by_one_that_touches_it():
    place = Place("a", 4, 6)
    assert carry(place, [rewrite(0, 1, "XYZ")]) == Place("a", 6, 8)
    assert carry(place, [Split("a", 2, "n")]) == Place("n", 2, 4)
    assert carry(place, [rewrite(6, 6)]) is None
    assert carry(place, [rewrite(6, 6)], INSIDE) == place
