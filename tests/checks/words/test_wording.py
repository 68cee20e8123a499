"""Wordings put into parsed sentences. No ranker takes part."""

import pytest

from simplifier.checks.words.doublets import doublet_at
from simplifier.checks.words.everywhere import place
from simplifier.checks.words.guards.grammar import breaks_sentence
from simplifier.checks.words.wording import fit_target, in_past_form
from simplifier.text.edits import apply_edits


@pytest.fixture
def marked(engine):
    def parse(text):
        start, end = text.index("["), text.index("]") - 1
        return engine.parser.targets([(text.replace("[", "").replace("]", ""), start, end)])[0]

    return parse


@pytest.mark.parametrize(
    ("before", "wording", "after"),
    [
        ("They [relinquished] it.", "gave up", "They gave it up."),
        ("Please [submit] them today.", "send in", "Please send them in today."),
        ("We will [implement] it in May.", "put in place", "We will put it in place in May."),
        ("We [reimburse] her costs.", "pay back", "We pay back her costs."),
        ("We will [investigate] it.", "look into", "We will look into it."),
        ("These acts [constituted] a crime.", "was", "These acts were a crime."),
        ("The [premises] are closed.", "building", "The building is closed."),
        ("The [correspondence] was lost.", "letters", "The letters were lost."),
        ("The [legislation] protects you.", "laws", "The laws protect you."),
        ("List the [premises] that are shut.", "building", "List the building that is shut."),
        ("The [legislation] may change.", "laws", "The laws may change."),
        ("How to [Conduct] a Review", "carry out", "How to Carry Out a Review"),
    ],
)
def test_the_sentence_is_mended_around_a_wording(marked, before, wording, after):
    target = marked(before)
    assert apply_edits(target.sentence.source, fit_target(target, wording).edits) == after


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("He has signed it and [commenced] work.", "begun"),
        ("She has undertaken the work and [commenced] her studies.", "begun"),
        ("He signed it and [commenced] work.", "began"),
        ("He has signed it, and we [commenced] work.", "began"),
    ],
)
def test_a_verb_that_shares_an_auxiliary_is_a_participle(marked, text, form):
    assert {in_past_form(marked(text), given) for given in ("began", "begun")} == {form}


@pytest.mark.parametrize(
    ("text", "bad", "good"),
    [
        ("State the [constraints] limiting the work.", "limits", "factors"),
        ("The cost is an allowable [expense].", "cost", "charge"),
        ("We offer help and [assistance].", "help", "support"),
        ("Much [legislation] was passed.", "bill", "law"),
        ("This [correspondence] is private.", "letters", "mail"),
        ("These [premises] are shut.", "building", "buildings"),
        ("She has found [employment].", "job", "work"),
        ("He made a [recommendation].", "advice", "suggestion"),
        ("[Ensuring] that access is safe is our job.", "providing", "making sure"),
        ("We [intend] to move.", "think", "plan"),
    ],
)
def test_a_wording_that_cannot_stand_there_is_refused(marked, text, bad, good):
    target = marked(text)
    assert (breaks_sentence(target, bad), breaks_sentence(target, good)) == (True, False)


@pytest.mark.parametrize(
    ("text", "pair", "plain"),
    [
        ("We may [alter] or modify the plan.", "alter or modify", "change"),
        ("Any changes or [modifications] count.", "changes or modifications", "changes"),
        ("We will stop or [cease] work.", "stop or cease", "stop"),
        ("We offer help and [assistance].", "help and assistance", "help"),
    ],
)
def test_a_doublet_comes_to_one_word(marked, text, pair, plain):
    found, word = doublet_at(marked(text))
    assert (found.text, word) == (pair, plain)


@pytest.mark.parametrize("text", ["You may [purchase] or rent it.", "We [suspend] or end it."])
def test_two_meanings_are_no_doublet(marked, text):
    assert doublet_at(marked(text)) is None


@pytest.mark.parametrize(
    ("text", "word", "tag", "wording", "after"),
    [
        ("Work [commenced] in May.", "commence", "VBP", "begin", "Work began in May."),
        ("We [postponed] it.", "postpone", "VB", "put off", "We put it off."),
        ("She [complied] with it.", "comply", "VB", "follow", "She followed it."),
        ("Our [physicians] are busy.", "physicians", "NNS", "GPs", "Our GPs are busy."),
        ("Ask your [physician].", "physicians", "NNS", "GPs", "Ask your GP."),
        ("Ask the [physicians].", "physician", "NN", "GP", "Ask the GPs."),
        ("Ask the [physicians].", "physician", "NN", "NHS doctor", "Ask the NHS doctors."),
        ("Ask about your [remuneration].", "Remuneration", "NN", "Pay", "Ask about your pay."),
        (
            "Keep your [stipend].",
            "Stipend",
            "NN",
            "Universal Credit",
            "Keep your Universal Credit.",
        ),
        ("[Physicians] can help.", "physician", "NN", "doctor", "Doctors can help."),
    ],
)
def test_a_change_is_fitted_to_each_place(marked, text, word, tag, wording, after):
    target = marked(text)
    placed = place(target, word, tag, wording)
    assert (apply_edits(target.sentence.source, placed.suggestion.edits), placed.doubt) == (
        after,
        "",
    )


@pytest.mark.parametrize(
    ("text", "word", "tag", "wording", "reason"),
    [
        ("For [instance], we close.", "instances", "NNS", "cases", "set phrase"),
        ("Prefer the familiar to the [obscure].", "obscures", "VBZ", "hides", "kind of word"),
        ("You need a [permit].", "permit", "VB", "allow", "kind of word"),
        ("Call the Coastal [Assistance] Bureau.", "assistance", "NN", "help", "name"),
        ("We change or [modify] it.", "modify", "VB", "change", "repeat"),
    ],
)
def test_a_doubtful_place_says_why(marked, text, word, tag, wording, reason):
    assert reason in place(marked(text), word, tag, wording).doubt
