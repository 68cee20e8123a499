""" "Failure to pay" and "fails to pay" are "do not pay"."""

import re
from collections.abc import Iterator

from simplifier.checks.agreement import Person, conjugate, person_of, sharing, tag_at, word_at
from simplifier.checks.rewriting import Piece, text_of
from simplifier.checks.wordy.buried import buried_verbs
from simplifier.checks.wordy.conditions import repeats_to
from simplifier.checks.wordy.phrases import listed_phrases
from simplifier.checks.wordy.remedies import Remedy
from simplifier.text.tokens import Sentence

HIDDEN_CONDITION = "This hides a condition in a noun. Say it with “if”."
FAILS = "“Not” is plainer than “fail to”."
ADDRESSED = re.compile(r"\b(?:your?|please)\b", re.IGNORECASE)
LONGEST_ACT = 20


def failures(sentence: Sentence) -> Iterator[Remedy]:
    """ "Failure to pay will result in a fine" → "If you do not pay, this will result in a fine"."""
    words = sentence.words
    if "failure" not in words:
        return
    noun = words.index("failure")
    start = noun - (word_at(sentence, noun - 1) in ("your", "any", "a"))
    filler = start and next((r for r in listed_phrases(sentence) if r.deletes), None)
    opening = not start or (filler and filler.flagged == range(start))
    modal = next((at for at in range(noun, len(words)) if tag_at(sentence, at) == "MD"), None)
    if not opening or modal is None or "to" not in words[noun:modal] or modal - noun > LONGEST_ACT:
        return
    to = words.index("to", noun)
    doer = _doer(sentence, range(noun + 1, to))
    simple = not any(tag_at(sentence, at) in ("VBZ", "VBP") for at in range(to, modal))
    verb = sentence.tokens[modal].head
    main = sentence.tokens[verb].relation in ("root", "ccomp")
    if not doer or not simple or tag_at(sentence, to + 1) != "VB" or not main:
        return
    act: list[Piece] = [range(to + 1, modal - (words[modal - 1] == ","))]
    for buried in buried_verbs(sentence):
        if buried.flagged.start == to + 1:
            act = [*buried.wordings[0], range(buried.flagged.stop, modal)]
    outcome, stop = _outcome(sentence, modal, verb)
    wording = ["if", *doer, *act, ",", *outcome, range(stop, len(words))]
    yield Remedy(range(noun, noun + 2), HIDDEN_CONDITION, [wording], range(len(words)))


def failures_to(sentence: Sentence) -> Iterator[Remedy]:
    for at, token in enumerate(sentence.tokens):
        if token.lemma != "fail" or token.tag not in ("VBZ", "VBP", "VBD"):
            continue
        if word_at(sentence, at + 1) != "to" or tag_at(sentence, at + 2) != "VB":
            continue
        if tag_at(sentence, at - 1) == "RB" or word_at(sentence, at + 2) == "be":
            continue
        if repeats_to(sentence, at + 2):
            continue
        if word_at(sentence, at - 1) in ("or", "and") and tag_at(sentence, at - 2).startswith("VB"):
            continue
        if not any(tag_at(sentence, other) == "VB" for other in sharing(sentence, at)):
            person: Person = "singular" if token.tag == "VBZ" else "plural"
            yield Remedy(range(at, at + 2), FAILS, [[conjugate("do not", token.tag, person)]])


def _doer(sentence: Sentence, between: range) -> list[Piece]:
    """Who does not act. It is the reader only if the text speaks to them."""
    if not between:
        nearby = sentence.source[max(0, sentence.start - 1000) : sentence.end + 1000]
        return ["you do not"] if ADDRESSED.search(nearby) else []
    if word_at(sentence, between.start) not in ("by", "of") or len(between) < 2:
        return []
    head = next(at for at in between[1:] if sentence.tokens[at].head not in between[1:])
    return [between[1:], conjugate("do not", "VBZ", person_of(sentence, head))]


def _outcome(sentence: Sentence, modal: int, verb: int) -> tuple[list[Piece], int]:
    """The main clause's first words, and where they stop. "X being done" gives "X will be"."""
    words = sentence.words
    if (
        words[modal + 1 : modal + 3] in (["result", "in"], ["lead", "to"])
        and "being" in words[verb:]
    ):
        being = words.index("being", verb)
        subject = range(verb + 2, being)
        ends = not {"and", "or", ","} & set(words[verb + 2 :])
        if (
            0 < len(subject) <= 5
            and ends
            and text_of(sentence, subject) not in ("your", "us", "them")
        ):
            return [subject, f"{words[modal]} be"], being + 1
    return ["this", range(modal, modal + 1)], modal + 1
