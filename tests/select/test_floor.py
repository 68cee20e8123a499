from simplifier.select.floor import ConfidenceFloor
from simplifier.stages import Candidate


def shown(*pool):
    return [each.text for each in ConfidenceFloor().select([None], [pool])[0]]


def test_a_doubtful_guess_is_not_shown_alone():
    assert shown(Candidate("ratio", score=0.25), Candidate("light", score=0.2)) == []


def test_the_lexicon_vouches_for_a_doubtful_candidate_but_not_for_a_hopeless_one():
    listed = {"listed": 1}
    pool = Candidate("host", score=0.25), Candidate("receiver", listed, 0.2)
    assert shown(*pool, Candidate("winner", listed, 0.01)) == ["receiver"]
