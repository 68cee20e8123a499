from simplifier.checks.words.guards.floor import ConfidenceFloor
from simplifier.stages import Candidate
from tests.handmade import target, words


def shown(word, **scores):
    pool = [Candidate(text, score=score) for text, score in scores.items()]
    return words(ConfidenceFloor().select([target(f"[{word}/NN]")], [pool])[0])


def test_doubtful_guesses_alone_are_not_shown():
    assert shown("enzyme", protein=0.12, cell=0.1) == []


def test_a_doubtful_candidate_may_follow_a_better_one_but_a_hopeless_one_may_not():
    assert shown("recipient", receiver=0.4, person=0.1, winner=0.01) == ["receiver", "person"]


def test_a_rarer_word_comes_first_only_when_it_is_sure():
    assert shown("fatigue", tiredness=0.45, weakness=0.4) == ["weakness"]
    assert shown("fatigue", tiredness=0.9, weakness=0.4)[0] == "tiredness"
