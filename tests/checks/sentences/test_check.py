from dataclasses import replace

import pytest

from simplifier.checks.passages import Passage
from simplifier.checks.sentences.check import load
from simplifier.formats.blocks import Block, Mark
from simplifier.models.manifest import ModelFiles
from simplifier.text.edits import apply_edits

LIST = (
    "Before we can pay the grant into your account, you must send us a copy of your passport, "
    "a recent letter from your landlord and your last three bank statements."
)
CLAUSES = (
    "We wrote to you in May about the money that you owe on your rent account, but you have not "
    "replied to our letter or called the office to talk about it."
)
ASIDE = (
    "All staff who handle personal records (including contractors, volunteers and agency workers) "
    "must finish the online training course within the first thirty days of their time with us."
)


@pytest.fixture(scope="module")
def check():
    return load(ModelFiles())


@pytest.fixture
def find(check, parse):
    def run(text, using=check, **block):
        [findings] = using([Passage(Block("b", text, **block), parse(text))])
        return findings

    return run


def scoring(check, score):
    """The check, with ``score(rewrite)`` in place of the shipped scores."""

    def correction(texts, features, scores):
        return [score(text) for text in texts]

    return replace(check, scorer=replace(check.scorer, correction=correction))


def test_a_short_sentence_is_left_alone(find):
    assert find("We wrote to you, but you did not reply.") == []


def test_a_split_changes_only_the_joint(find):
    [finding] = find(f"Dear tenant. {CLAUSES}")
    first = finding.suggestions[0]
    assert (finding.text, first.label) == (CLAUSES, "Split the sentence")
    assert first.text == CLAUSES.replace(", but", ". But")
    assert [edit.text for edit in first.edits] == [".", "B"]


def test_the_text_after_a_list_starts_a_paragraph(find):
    text = f"{LIST} We will then write to you."
    [finding] = find(text)
    assert apply_edits(text, finding.suggestions[0].edits).endswith(
        "you must send us:\n- a copy of your passport\n- a recent letter from your landlord, and\n"
        "- your last three bank statements.\n\nWe will then write to you."
    )


@pytest.mark.parametrize("block", [{"kind": "heading"}, {"splittable": False}])
def test_no_list_is_offered_where_none_can_stand(find, block):
    [finding] = find(LIST, **block)
    assert not any("\n" in suggestion.text for suggestion in finding.suggestions)


def test_an_aside_with_a_link_is_not_moved(check, find):
    trusting = scoring(check, lambda text: 0.9 * ("This includes" in text))
    link = Mark(ASIDE.index("volunteers"), ASIDE.index(" and agency"), "link", "https://a.example")
    assert find(ASIDE, trusting)[0].suggestions
    assert not find(ASIDE, trusting, marks=(link,))[0].suggestions


@pytest.mark.parametrize("joint", [", but", "account"])
def test_no_edit_touches_an_object(check, find, joint):
    text = CLAUSES.replace(joint, joint[0] + "\ufffc" + joint[1:])
    [finding] = find(text, scoring(check, lambda text: 0.9))
    assert finding.suggestions
    assert all(suggestion.text.count("\ufffc") == 1 for suggestion in finding.suggestions)


def test_trusted_moves_are_offered_together_then_alone(check, find):
    text = f"{CLAUSES[: CLAUSES.index(', but')]}, but before {LIST.removeprefix('Before ')}"
    trusting = scoring(check, lambda text: 0.9 * (". But" in text or ":\n- a copy" in text))
    together, *alone = find(text, trusting)[0].suggestions
    assert together.label == "Split the sentence and make a list"
    assert "account. But before" in together.text and "send us:\n- a copy" in together.text
    assert {each.label for each in alone} == {"Split the sentence", "Make a list"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LIST, "This sentence has 30 words. It holds a list."),
        (CLAUSES, "This sentence has 32 words. It holds 2 statements."),
        (
            "Any tenant who has lived in the building (or in another of our buildings) for more "
            "than two years may keep a dog if the neighbours agree, unless it barks.",
            "This sentence has 30 words. It holds 2 conditions and 6 words in brackets. "
            "The reader waits 19 words for the main verb, “may”.",
        ),
    ],
)
def test_the_message_says_what_is_hard_even_with_no_trusted_move(check, find, text, message):
    [finding] = find(text, scoring(check, lambda text: 0.0))
    assert (finding.message, finding.suggestions) == (message, ())
