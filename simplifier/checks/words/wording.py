"""Put a wording in a parsed target's place, and mend what the parse shows must change with it."""

from dataclasses import replace

from simplifier.checks.words.syntax import SMALL_WORDS, SUBJECTS, dependents, is_title, place_of
from simplifier.findings import Suggestion
from simplifier.lexicon.grammar import word_classes
from simplifier.text.edits import Edit
from simplifier.text.fitting import fit
from simplifier.text.inflection import base_form, inflect, is_plural, lemma_of
from simplifier.text.tokens import Sentence, Target, Token

OBJECT_PRONOUNS = frozenset("her him it me them us you".split())
PAST = ("VBD", "VBN")
TO_PLURAL = {"is": "are", "was": "were", "has": "have", "does": "do"}
TO_SINGULAR = {plural: singular for singular, plural in TO_PLURAL.items()}


def fit_target(
    target: Target, wording: str, absorbs: bool = False, confidence: float = 1.0
) -> Suggestion:
    """``wording`` has the inflection of the target's tag. It may replace the next word too."""
    sentence = target.sentence
    stop = target.stop + absorbs
    if not wording:
        return fit(sentence.source, target.start, target.end, wording, confidence)
    if target.head.pos == "VERB":
        wording = _agreeing(target, wording)
        if split := _around_pronoun(wording, sentence.tokens[stop : stop + 1]):
            wording, stop = split, stop + 1
    if is_title(sentence.text):
        wording = " ".join(_titled(word) for word in wording.split())
    fitted = fit(sentence.source, target.start, sentence.tokens[stop - 1].end, wording, confidence)
    mended = _verb_edits(target, wording) if target.head.pos == "NOUN" else []
    return replace(fitted, edits=tuple(sorted([*fitted.edits, *mended], key=lambda e: e.start)))


def in_past_form(target: Target, wording: str) -> str:
    """Choose between "began" and "begun". A verb that shares "has" or "was" is a participle."""
    head = target.head
    if head.tag not in PAST:
        return wording
    shares = head.relation == "conj" and not dependents(target, *SUBJECTS)
    tag = "VBN" if shares and target.sentence.tokens[head.head].tag == "VBN" else head.tag
    base = base_form(wording, tag)
    return inflect(base, tag) if wording in (inflect(base, past) for past in PAST) else wording


def _agreeing(target: Target, wording: str) -> str:
    """Only "be" shows its subject's number in the past."""
    verb, space, rest = wording.partition(" ")
    subjects = dependents(target, *SUBJECTS)
    plural = any(s.tag in ("NNS", "NNPS") or s.lemma in ("we", "you", "they") for s in subjects)
    return f"were{space}{rest}" if verb == "was" and plural else wording


def _around_pronoun(wording: str, following: tuple[Token, ...]) -> str | None:
    """Turn "gave up" before "it" into "gave it up"."""
    verb, _, rest = wording.partition(" ")
    if not following or following[0].text.lower() not in OBJECT_PRONOUNS:
        return None
    if following[0].tag == "PRP$" or following[0].relation in SUBJECTS:
        return None
    classes = word_classes()
    if rest in classes["particle"] or f"{lemma_of(verb, 'VERB')} {rest}" in classes["separable"]:
        return f"{verb} {following[0].text} {rest}"
    return None


def _verb_edits(target: Target, wording: str) -> list[Edit]:
    """Make the verbs agree with a subject whose number has changed."""
    sentence, plural = target.sentence, is_plural(wording)
    if plural == (target.head.tag == "NNS") or dependents(target, "conj"):
        return []
    edits: list[Edit] = []
    for verb in _verbs_of(sentence, place_of(target)):
        finite = sentence.tokens[min([verb, *sentence.children(verb, "aux", "aux:pass", "cop")])]
        if (new := _in_number(finite, plural)) != finite.text.lower():
            edits += fit(sentence.source, finite.start, finite.end, new).edits
    return edits


def _verbs_of(sentence: Sentence, noun: int) -> list[int]:
    """The verbs whose subject is a noun, or a "that", "which" or "who" that stands for it."""
    tokens = sentence.tokens
    verbs = [tokens[noun].head] if tokens[noun].relation in SUBJECTS else []
    for clause in sentence.children(noun, "acl:relcl"):
        subjects = sentence.children(clause, *SUBJECTS)
        verbs += [clause] * any(tokens[at].tag in ("WDT", "WP") for at in subjects)
    joined = (at for verb in verbs for at in sentence.children(verb, "conj"))
    return [*verbs, *(at for at in joined if not sentence.children(at, *SUBJECTS))]


def _in_number(verb: Token, plural: bool) -> str:
    word = verb.text.lower()
    if verb.tag not in ("VBZ", "VBP", "VBD") or not word.isalpha():
        return word
    if irregular := (TO_PLURAL if plural else TO_SINGULAR).get(word):
        return irregular
    if verb.tag == "VBD" or verb.lemma == "be":
        return word
    return inflect(verb.lemma, "VB" if plural else "VBZ")


def _titled(word: str) -> str:
    return word if word in SMALL_WORDS else word[0].upper() + word[1:]
