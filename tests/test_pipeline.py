import gc

import pytest

from simplifier import Simplifier, SimplifierError
from simplifier.text.edits import apply_edits

PROSE = (
    "Applicants must furnish sufficient documentation prior to the commencement of the program. "
    "The agency will disburse funds and notify recipients.\n\n"
    "An illegitimate, controversial decision may exacerbate the delay."
)


def offered(engine, text, word):
    start = text.index(word)
    return {each.text: each for each in engine.suggest(text, start, start + len(word))}


def candidates(engine, text, word):
    targets = engine.parser.targets([(text, text.index(word), text.index(word) + len(word))])
    (pool,) = engine.words.stages.selector.select(
        targets, engine.words.stages.generator.generate(targets)
    )
    return [candidate.text for candidate in pool]


def choose(engine, text, word, wording):
    return apply_edits(text, offered(engine, text, word)[wording].edits)


def flagged(engine, text, audience="general"):
    return [finding.text for finding in engine.analyze(text, audience)]


@pytest.mark.parametrize(
    ("before", "word", "wording", "after"),
    [
        ("Bring an additional photo.", "additional", "extra", "Bring an extra photo."),
        ("It is an advantageous plan.", "advantageous", "useful", "It is a useful plan."),
        ("She gave a candid answer.", "candid", "honest", "She gave an honest answer."),
        ("This is an arduous task.", "arduous", "difficult", "This is a difficult task."),
        ("Retain your ticket.", "Retain", "Keep", "Keep your ticket."),
        ("DO NOT UTILIZE THE LIFT.", "UTILIZE", "USE", "DO NOT USE THE LIFT."),
        ("The physician’s note is ready.", "physician", "doctor", "The doctor’s note is ready."),
        ("Kindly endeavour to arrive early.", "endeavour", "try", "Kindly try to arrive early."),
        ("We pay the remainder.", "remainder", "rest", "We pay the rest."),
        ("You need suﬃcient funds.", "suﬃcient", "enough", "You need enough funds."),
        ("Come prior to noon.", "prior to", "before", "Come before noon."),
        ("She complied with the rules.", "complied", "followed", "She followed the rules."),
        ("They utilised the lift.", "utilised", "used", "They used the lift."),
        ("He made a decision to go.", "made a decision", "decided", "He decided to go."),
    ],
)
def test_this_sentence_becomes_that_one(engine, before, word, wording, after):
    assert word in flagged(engine, before)
    assert choose(engine, before, word, wording) == after


@pytest.mark.parametrize(
    ("word", "wording"),
    [("expedites", "speeds up"), ("expedited", "sped up"), ("expediting", "speeding up")],
)
def test_a_phrasal_verb_is_inflected(engine, word, wording):
    text = "The nurse expedites referrals. Last week she expedited two, and she is expediting mine."
    assert wording in candidates(engine, text, word)


def test_offsets_count_code_points(engine):
    findings = engine.analyze("💊💊 Please obtain your tablets 🏥 prior to noon.")
    assert [(f.start, f.end, f.text) for f in findings] == [
        (10, 16, "obtain"),
        (32, 40, "prior to"),
    ]


def test_both_apostrophes_are_flagged_alike(engine):
    text = "The physician’s note is ready. The physician's room is shut."
    assert flagged(engine, text) == ["physician", "physician"]


def test_names_are_left_alone(engine):
    text = "Ask the Coastal Assistance Bureau in Sufficient Springs for assistance."
    (finding,) = engine.analyze(text)
    assert (finding.text, finding.suggestions[0].text) == ("assistance", "help")


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Foster care payments rise in April.", "Foster"),
        ("She teaches at an elementary school.", "elementary"),
    ],
)
def test_part_of_a_fixed_expression_is_not_replaced(engine, text, word):
    assert word not in flagged(engine, text, "a2")
    assert offered(engine, text, word) == {}


def test_the_same_word_outside_the_expression_is_replaced(engine):
    assert "encourage" in offered(engine, "We foster good links with schools.", "foster")


def test_a_term_of_art_gets_a_definition_and_no_suggestion(engine):
    findings = {f.text: f for f in engine.analyze("Some patients develop glaucoma.")}
    assert findings["glaucoma"].suggestions == ()
    assert findings["glaucoma"].definition


def test_a_quotation_is_locked(engine):
    text = "The lease says, “The tenant shall vacate forthwith.” You must vacate by Monday."
    assert [f.locked for f in engine.analyze(text) if f.text == "vacate"] == ["quotation", None]


def test_a_list_is_short_sorted_and_holds_neither_repeats_nor_the_word(engine):
    findings = engine.analyze(f"{PROSE} Subsequently, the rash faded.", "a2")
    assert sum(bool(finding.suggestions) for finding in findings) >= 8
    for finding in findings:
        words = [finding.text.lower(), *(each.text.lower() for each in finding.suggestions)]
        confidences = [each.confidence for each in finding.suggestions]
        assert len(set(words)) == len(words) <= 6
        assert confidences == sorted(confidences, reverse=True)


@pytest.mark.parametrize(
    ("text", "word", "opposite"),
    [
        ("It was an illegitimate claim.", "illegitimate", "legitimate"),
        ("Prices will diminish next year.", "diminish", "increase"),
    ],
)
def test_an_opposite_is_never_a_candidate(engine, text, word, opposite):
    pool = candidates(engine, text, word)
    assert pool
    assert opposite not in pool


def test_analyze_and_suggest_agree(engine):
    findings = engine.analyze(PROSE)
    assert len(findings) >= 6
    for finding in findings:
        asked = engine.suggest(PROSE, finding.start, finding.end)
        assert asked[: len(finding.suggestions)] == list(finding.suggestions)


def test_a_less_fluent_audience_gets_more_flags(engine):
    assert set(flagged(engine, PROSE)) < set(flagged(engine, PROSE, "a2"))


@pytest.mark.parametrize("text", ["", " \n", "💊", "1, 2, 3"])
def test_a_text_without_words_has_no_findings(engine, text):
    assert engine.analyze(text) == []


def test_unknown_names_are_errors_that_list_the_choices(engine):
    with pytest.raises(SimplifierError, match="general"):
        engine.analyze("Go.", "teen")
    with pytest.raises(SimplifierError, match="kriz"):
        Simplifier.load("best")


def test_texts_analysed_in_overlapping_groups_give_the_same_results(engine, monkeypatch):
    text = PROSE.replace(". ", ".\n\n")
    together = engine.analyze(text, kinds="all")
    monkeypatch.setattr("simplifier.review.document.GROUP_CHARACTERS", 1)
    assert engine.analyze(text, kinds="all") == together


@pytest.mark.parametrize(
    ("text", "word", "first"),
    [
        ("The firm retained a lawyer to defend the case.", "retained", "hired"),
        ("She retained the receipt for her records.", "retained", "kept"),
    ],
)
def test_the_sentence_decides_the_sense(engine, text, word, first):
    assert next(iter(offered(engine, text, word))) == first


def test_using_the_engine_leaves_the_callers_collector_alone():
    before = gc.isenabled(), gc.get_freeze_count(), gc.get_threshold()
    Simplifier.load().analyze("We commence.", kinds="all")
    assert (gc.isenabled(), gc.get_freeze_count(), gc.get_threshold()) == before


def test_other_kinds_come_only_when_asked_for(engine):
    text = "Tell the DWP. The form was signed by her. We commence."
    assert [finding.kind for finding in engine.analyze(text)] == ["word"]
    findings = engine.analyze(text, kinds="all")
    assert [finding.kind for finding in findings] == ["acronym", "passive", "word"]
    assert all(finding.message for finding in findings)
    with pytest.raises(SimplifierError, match="passive"):
        engine.analyze(text, kinds=["verbs"])


def test_offsets_and_edits_index_the_whole_text(engine):
    text = "We go.\r\n\r\n- The form was signed by her.\n\n> We commence."
    passive, word = engine.analyze(text, kinds="all")
    assert apply_edits(text, passive.suggestions[0].edits) == text.replace(
        "The form was signed by her", "She signed the form"
    )
    assert (text[word.start : word.end], word.locked) == ("commence", "quotation")


def test_compare_names_a_change_of_meaning(engine):
    assert engine.compare("Take 5 mg.", "Take 5 mg.") == []
    assert "5 mg" in engine.compare("Take 5 mg.", "Take 5 g.")[0].message
