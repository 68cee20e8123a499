"""What the default pipeline shows for whole texts."""

import pytest

from simplifier.audiences import LEVELS
from simplifier.checks.words.guards.floor import FIRST_FLOOR, FLOOR
from simplifier.text.edits import apply_edits
from tests.handmade import target


def found(engine, text, **options):
    return {finding.text: finding for finding in engine.analyze(text, **options)}


def results(engine, text, **options):
    findings = engine.analyze(text, **options)
    return [apply_edits(text, each.edits) for f in findings for each in f.suggestions]


def test_everyday_words_are_not_flagged_and_formal_ones_are(engine):
    text = "Our workplace published accurate figures. Please notify us if you require assistance."
    assert (
        {"notify", "assistance"} <= set(found(engine, text)) <= {"notify", "require", "assistance"}
    )


def test_a_flag_shows_no_guesses_but_asking_does(engine):
    text = "The tribunal may indemnify the lessee, and must ascertain whether the lien is valid."
    for finding in engine.analyze(text):
        confidences = [each.confidence for each in finding.suggestions]
        assert not confidences or (confidences[0] >= FIRST_FLOOR and confidences[-1] >= FLOOR)
    asked = [each for f in engine.analyze(text) for each in engine.suggest(text, f.start, f.end)]
    assert min(each.confidence for each in asked) < FLOOR


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("It is an arduous task.", "arduous"),
        ("The minister tried to quash the rumours.", "quash"),
        ("The storm wrought colossal damage.", "colossal"),
    ],
)
def test_a_hard_word_from_outside_official_text_gets_a_suggestion(engine, text, word):
    assert found(engine, text)[word].suggestions


def test_a_term_is_flagged_once_and_a_replaceable_word_each_time(engine):
    text = "You may purchase an annuity. An annuity is safe.\n\nMost people purchase an annuity."
    assert [f.text for f in engine.analyze(text)] == ["purchase", "annuity", "purchase"]


def test_a_term_that_the_text_explains_is_not_flagged(engine):
    assert "anticoagulants" in found(engine, "Take anticoagulants daily.")
    assert not engine.analyze("Anticoagulants (blood thinners) help.\n\nTake anticoagulants daily.")


def test_suggestions_and_definitions_follow_the_dialect(engine):
    text = "We will not tolerate such conduct. The tribunal will adjudicate. Her conduct was poor."
    british = " ".join(results(engine, f"{text} It costs £5."))
    american = " ".join(results(engine, f"{text} It costs £5.", dialect="en-US"))
    assert ("behaviour" in british, "behavior" in british) == (True, False)
    assert ("behaviour" in american, "behavior" in american) == (False, True)
    term = "It was gross misconduct."
    assert "behaviour" in found(engine, term, dialect="en-GB")["gross misconduct"].definition


@pytest.mark.parametrize(
    ("text", "dialect", "plain"),
    [
        ("Ask an attorney.", "en-US", "Ask a lawyer."),
        ("Wait whilst we look.", "en-GB", "Wait while we look."),
    ],
)
def test_a_plain_word_that_both_dialects_have_is_offered(engine, text, dialect, plain):
    assert plain in results(engine, text, dialect=dialect)


def test_each_doublet_is_one_finding(engine):
    text = "We may alter or modify the plan. You must notify and inform us."
    assert results(engine, text) == [
        "We may change the plan. You must notify and inform us.",
        "We may alter or modify the plan. You must tell us.",
    ]
    assert [each.text for each in engine.suggest(text, 7, 22)] == ["change"]


def test_a_verb_that_shares_has_is_offered_only_as_a_participle(engine):
    offered = found(engine, "She has undertaken the work and commenced her studies.")["commenced"]
    assert {"begun"} == {each.text for each in offered.suggestions} & {"began", "begun"}


@pytest.mark.parametrize(
    ("text", "wanted", "never"),
    [
        ("We are complying with the rules.", "We are following the rules.", "following with"),
        ("Staff must adhere to the code.", "Staff must follow the code.", "follow to"),
        ("We postponed it.", "We put it off.", "put off it"),
    ],
)
def test_prepositions_and_particles_stand_where_they_belong(engine, text, wanted, never):
    offered = results(engine, text)
    assert wanted in offered
    assert not any(never in each for each in offered)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Make cheques payable to the council.", "payable"),
        ("We will contact your mortgage lender.", "mortgage"),
        ("You will have a general anaesthetic.", "anaesthetic"),
        ("See the Housing (Wales) Regulations 2012.", "Regulations"),
        ("See the Benefits (Scotland) Amendment of last year.", "Amendment"),
    ],
)
def test_terms_of_art_and_names_of_laws_get_no_replacement(engine, text, word):
    assert not any(f.suggestions for f in engine.analyze(text, "a2") if word in f.text)
    assert not engine.suggest(text, text.index(word), text.index(word) + len(word))


@pytest.mark.parametrize(
    ("text", "word", "meaning"),
    [
        ("Sedation can cause depressed breathing.", "depressed", "slower"),
        ("You have no remedy in a court of law.", "remedy", "court"),
        ("Both parties must execute the agreement.", "execute", "sign"),
        ("No dogs are allowed on our premises.", "premises", "building"),
    ],
)
def test_a_definition_has_the_sense_of_this_use(engine, text, word, meaning):
    (finding,) = engine.inspect([(text, text.index(word), text.index(word) + len(word))])
    assert meaning in finding.definition


def test_no_definition_is_given_where_the_sense_is_unclear(engine):
    assert engine.inspect([("Note the resolution.", 9, 19)])[0].definition is None


@pytest.mark.parametrize(
    ("heading", "after"),
    [
        ("Requesting Additional Assistance", "Requesting Additional Help"),
        ("How to Obtain a Permit", "How to Get a Permit"),
    ],
)
def test_a_title_is_flagged_like_a_sentence_and_keeps_its_capitals(engine, heading, after):
    assert [*map(str.lower, found(engine, heading))] == [*found(engine, heading.lower())]
    assert after in results(engine, heading)


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("The head acted in loco parentis.", "in loco parentis"),
        ("We meet on an ad hoc basis.", "on an ad hoc basis"),
        ("The case was heard in camera.", "in camera"),
        ("The rent is £900 per annum.", "per annum"),
    ],
)
def test_a_latin_phrase_is_one_finding_with_a_plain_wording(engine, text, phrase):
    (finding,) = engine.analyze(text)
    assert (finding.text, bool(finding.suggestions)) == (phrase, True)


def test_a_word_can_be_worth_a_flag_without_being_advanced(engine):
    words = [target(f"[{word}]") for word in ("house/NN", "purchase/VB", "estoppel/NN")]
    assert [LEVELS[level] for level in engine.words.levels(words)] == ["A1–A2", "B2", "C1–C2"]
