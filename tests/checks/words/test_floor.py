from dataclasses import astuple

from simplifier.checks.words.guards.floor import Shortlist, likely
from simplifier.checks.words.uses import Use
from simplifier.stages import Candidate
from tests.handmade import target, words


def shown(marked, dialect="en-US", **scores):
    pool = [Candidate(text, score=score) for text, score in scores.items()]
    word = target(f"the [{marked}]")
    return words(Shortlist().select([Use(word.sentence, *astuple(word)[1:], dialect)], [pool])[0])


def test_a_flag_is_not_padded_with_doubtful_candidates():
    pool = [Candidate("part", 0.9), Candidate("share", 0.51), Candidate("piece", 0.3)]
    assert words(likely(pool)) == ["part", "share"]
    assert likely(pool[1:]) == []


def test_someone_who_asks_gets_a_best_guess_but_no_hopeless_one():
    assert shown("recipient/NN", person=0.1, winner=0.09) == ["person"]
    assert shown("recipient/NN", winner=0.01) == []


def test_a_rarer_word_is_no_guess():
    assert shown("fatigue/NN", tiredness=0.45, weakness=0.4) == ["weakness"]
    assert shown("fatigue/NN", tiredness=0.9, weakness=0.4) == ["tiredness", "weakness"]


def test_candidates_take_the_dialect_and_are_shown_once():
    assert shown("hub/NN", "en-GB", center=0.9, centre=0.8) == ["centre"]
    assert shown("hub/NN", "en-US", centre=0.9) == ["center"]


def test_the_other_dialects_name_for_a_thing_is_no_simpler():
    assert shown("petrol/NN", "en-GB", gas=0.9, gasoline=0.8, fuel=0.7) == ["fuel"]
