"""Wordings that would break their sentence, whatever they mean."""

from functools import lru_cache

from simplifier.checks.words.syntax import dependents, frame, governor, is_bare
from simplifier.lexicon.grammar import word_classes
from simplifier.text.dialect import american
from simplifier.text.inflection import head_word, is_plural, known_lemmas, lemma_of
from simplifier.text.tokens import Target

ECHO_REACH = 2
ARGUMENTS = ("nsubj", "nsubj:pass", "obj")
SINGULAR = frozenset("a an another each either every much neither one that this".split())
PLURAL = frozenset("both few fewer many several these those various".split())
ABSTRACT_ENDINGS = ("ing", "ness", "tion", "sion", "ity", "ance", "ence", "ment", "cy", "ship")


def breaks_sentence(target: Target, wording: str) -> bool:
    return (
        echoes(target, wording) or _lacks_complement(target, wording) or _miscounts(target, wording)
    )


def echoes(target: Target, wording: str) -> bool:
    """Whether it repeats a word that stands beside it, is joined to it, or is its subject."""
    tokens, first, stop = target.sentence.tokens, target.first, target.stop
    near = [*tokens[max(0, first - ECHO_REACH) : first], *tokens[stop : stop + ECHO_REACH]]
    near += dependents(target, *ARGUMENTS, "conj", "amod", "compound")
    if target.head.relation in ("conj", "nsubj", "obj", "amod") and (above := governor(target)):
        near.append(above)
    theirs = {root for token in near if token.is_content for root in _roots(token.text.lower())}
    own = set(target.word.split())
    return any(_roots(word) & theirs for word in wording.lower().split() if word not in own)


def is_countable(wording: str) -> bool:
    """Whether it is a singular noun that cannot do without a determiner."""
    noun = american(head_word(wording, "NOUN"))
    uncountable = noun in word_classes()["uncountable"] or noun.endswith(ABSTRACT_ENDINGS)
    return not uncountable and not is_plural(wording)


def _lacks_complement(target: Target, wording: str) -> bool:
    """Only some verbs take "that ..." or "to ...". "Provide that" is lawyers' English."""
    if target.head.pos != "VERB" or (able := word_classes().get(frame(target))) is None:
        return False
    if lemma_of(target.word, "VERB") not in able and target.right(1) not in (["that"], ["to"]):
        return False  # The parse may be wrong.
    return american(lemma_of(head_word(wording, "VERB"), "VERB")) not in able


def _miscounts(target: Target, wording: str) -> bool:
    if len(target.tokens) > 1 or target.head.pos != "NOUN" or target.head.relation == "compound":
        return False
    before = {token.text.lower() for token in dependents(target, "det", "amod", "nummod")}
    counted = bool(dependents(target, "nummod")) and target.head.tag == "NNS"
    if is_plural(wording):
        return target.head.tag == "NN" and bool(before & SINGULAR)
    if before & PLURAL or counted:
        return True
    if head_word(wording, "NOUN") in word_classes()["never countable"]:
        return bool(before & {"a", "an", "another", "each", "every"})
    unlimited = target.head.tag == "NNS" and not dependents(target, "det", "nmod:poss")
    mass = is_bare(target) and not is_countable(target.word) and target.head.relation in ARGUMENTS
    return is_countable(wording) and ("much" in before or unlimited or mass)


@lru_cache(50_000)
def _roots(word: str) -> frozenset[str]:
    lemmas = {lemma for found in known_lemmas(word).values() for lemma in found}
    return frozenset(map(american, lemmas | {word})) - {"be", "have", "do"}
