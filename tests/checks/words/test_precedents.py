import numpy as np
import pytest

from simplifier.checks.words.candidates.precedents import (
    APART,
    SHARPNESS,
    NeighbourVotes,
    VoteCount,
)
from simplifier.models.precedents import Precedent, Precedents
from tests.handmade import target

EAST, NORTH = (1, 0), (0, 1)


def vote(marked, context, *uses, training=False):
    """Each use is a marked sentence, its context vector and its good substitutes."""
    lines = ["\t".join(Precedent.of(target(text), good)) for text, _, good in uses]
    precedents = Precedents(lines, np.array([use[1] for use in uses]), np.eye(3, 2))
    return NeighbourVotes(precedents, training).vote(target(marked), np.array(context))


def test_the_use_with_the_nearer_context_has_more_say():
    hire, keep = ("[retain/VB] a lawyer", EAST, ["hire"]), ("[retain/VB] a copy", NORTH, ["keep"])
    chosen = vote("[retain/VB] counsel", EAST, hire, keep).chosen
    assert chosen["hire"].vote / chosen["keep"].vote == pytest.approx(np.exp(SHARPNESS))
    assert chosen["hire"].even_vote == chosen["keep"].even_vote == 0.5


def test_a_use_without_a_substitute_votes_against_them_all():
    uses = ("heart [chamber/NN]", EAST, []), ("dark [chamber/NN]", NORTH, ["room"])
    count = vote("heart [chamber/NN] walls", EAST, *uses)
    assert count.others.replaceable == count.chosen["room"].vote < 0.01
    assert count.chosen["room"].vote_by_word_before == -0.5
    assert count.others.vote == 0


def test_substitutes_take_the_inflection_of_the_new_use():
    use = ("she [expedited/VBD] it", EAST, ["sped up"])
    assert list(vote("he [expedites/VBZ] it", EAST, use).chosen) == ["speeds up"]


def test_another_part_of_speech_has_no_vote():
    use = ("two [permits/NNS]", EAST, ["passes"])
    assert vote("they [permitted/VBD] it", EAST, use) == VoteCount({})


def test_a_substitute_that_took_a_preposition_needs_the_same_one():
    use = ("[adhere/VB] to rules", EAST, ["follow+", "stick"])
    count = vote("[adhere/VB] to it", EAST, use)
    assert (list(count.chosen), count.absorbing) == (["follow", "stick"], {"follow"})
    assert list(vote("[adhere/VB] firmly", EAST, use).chosen) == ["stick"]


def test_in_training_a_use_gets_no_vote_from_itself_or_its_own_text():
    own, beside = ("[obtain/VB] it", EAST, ["get"]), ("[obtain/VB] one", EAST, ["buy"])
    uses = own, *[beside] * APART, ("[obtain/VB] some", EAST, ["find"])
    assert list(vote(own[0], EAST, *uses).chosen) == ["get", "buy", "find"]
    assert list(vote(own[0], EAST, *uses, training=True).chosen) == ["find"]


def test_a_doubted_substitute_is_a_candidate_with_only_a_loose_vote():
    use = ("[infant/NN] formula", EAST, ["?baby"])
    baby = vote("[infant/NN] care", EAST, use).chosen["baby"]
    assert (baby.vote, baby.loose_vote, baby.replaceable) == (0, 1, 0)
