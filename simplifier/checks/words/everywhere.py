"""Carry an editor's change to another use of the same word."""

from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from simplifier.checks.words.guards.grammar import breaks_sentence, echoes
from simplifier.checks.words.identify.phrases import Phrasebook, is_name
from simplifier.checks.words.syntax import dependents
from simplifier.checks.words.usual import usual_use
from simplifier.checks.words.wording import fit_target, in_past_form
from simplifier.findings import Suggestion
from simplifier.lexicon.plain_language import load_lexicon
from simplifier.models.frequency import zipf
from simplifier.text.inflection import known_lemmas, pos_of
from simplifier.text.phrases import inflect_like
from simplifier.text.tokens import Target

FUNCTION_WORD_ZIPF = 5.2
"""The dictionary of lemmas lacks words such as "if" and "under", which are this common."""


@dataclass(frozen=True)
class Placement:
    """``doubt`` says why the change should not be made here without a look. It may be empty."""

    suggestion: Suggestion
    doubt: str


def place(target: Target, word: str, tag: str, wording: str) -> Placement:
    """Fit to a target the ``wording`` that an editor typed for ``word``, whose tag was ``tag``."""
    typed = _own_capitals(wording, word)
    own_tag = target.head.tag if pos_of(target.head.tag) == pos_of(tag) else ""
    inflected = _inflected(typed, word, target, own_tag, tag) if typed else ""
    plain, absorbs = inflected.lower(), False
    if (use := usual_use(target)) and use.governs:
        absorbs = (plain, True) in {each[:2] for each in use.wordings()}
    suggestion = fit_target(target, in_past_form(target, inflected), absorbs)
    return Placement(suggestion, _doubt(target, word, tag, inflected))


def _doubt(target: Target, word: str, tag: str, wording: str) -> str:
    head = target.head
    if _phrasebook().is_inside_phrase(target):
        return "It is part of a set phrase."
    named = is_name(target) or any(t.opaque and not t.text.islower() for t in target.tokens)
    if named and not tag.startswith("NNP") and (tag or word.islower()):
        return "It looks like part of a name."
    other_kind = pos_of(tag) and len(target.tokens) == 1 and pos_of(head.tag) != pos_of(tag)
    if other_kind or (pos_of(tag) == "VERB" and dependents(target, "det")):
        return "Here it is another kind of word."
    if wording and echoes(target, wording):
        return "It would repeat a word nearby."
    if wording and breaks_sentence(target, wording):
        return "It may not fit the grammar of this sentence."
    return ""


def _inflected(typed: str, word: str, target: Target, tag: str, word_tag: str) -> str:
    """Inflect in lower case, then give each word back the capitals that it was typed with."""
    *first, last = typed.split()
    if pos_of(tag) == "NOUN" and last.removesuffix("s").isupper():  # "GP" and "GPs"
        same = (tag == "NNS") == (word_tag == "NNS")
        return typed if same else " ".join([*first, last.removesuffix("s") + "s" * (tag == "NNS")])
    inflected = inflect_like(typed.lower(), word, target.text, tag, word_tag).split()
    if len(inflected) != len(first) + 1:
        return " ".join(inflected)
    return " ".join(map(_cased_like, inflected, typed.split()))


def _cased_like(word: str, typed: str) -> str:
    shared = sum(takewhile(bool, map(str.__eq__, word, typed.lower())))
    return typed[:shared] + word[shared:]


def _own_capitals(wording: str, word: str) -> str:
    """Take from a wording the capitals that it has only because the word that it replaced did."""
    wording = " ".join(wording.split())
    if (word.isupper() and wording.isupper()) or (
        " " in word and word.istitle() and wording.istitle()
    ):
        return wording.lower()
    ordinary = wording[1:].islower() and known_lemmas(wording.split()[0].lower())
    small = wording[1:].islower() and zipf(wording.split()[0]) >= FUNCTION_WORD_ZIPF
    return wording.lower() if word[:1].isupper() and (ordinary or small) else wording


@cache
def _phrasebook() -> Phrasebook:
    return Phrasebook(load_lexicon())
