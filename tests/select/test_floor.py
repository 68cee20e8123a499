from simplifier.select.floor import ConfidenceFloor
from simplifier.stages import Candidate
from simplifier.text.tokens import Sentence, Target, Token

LISTED = {"listed": 1}


def shown(word, *pool):
    target = Target(Sentence(word, (Token(word, 0, len(word), "NOUN", "NN", word),)), 0, 1)
    return [each.text for each in ConfidenceFloor().select([target], [pool])[0]]


def test_doubtful_guesses_at_a_term_of_art_are_not_shown():
    assert shown("enzyme", Candidate("protein", score=0.15), Candidate("cell", score=0.1)) == []


def test_a_doubtful_listed_candidate_is_shown_but_not_a_hopeless_one():
    pool = Candidate("receiver", LISTED, 0.15), Candidate("winner", LISTED, 0.01)
    assert shown("recipient", *pool) == ["receiver"]


def test_a_rarer_word_comes_first_only_when_it_is_sure():
    weakness = Candidate("weakness", LISTED, 0.4)
    assert shown("fatigue", Candidate("tiredness", LISTED, 0.5), weakness) == ["weakness"]
    assert shown("fatigue", Candidate("tiredness", LISTED, 0.9), weakness)[0] == "tiredness"
