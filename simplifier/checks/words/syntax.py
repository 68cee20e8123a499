"""What a target's place in its sentence asks of a replacement."""

import re

from simplifier.text.tokens import ROOT, Target, Token

WORD = re.compile(r"(?<![\w'’-])[^\W\d_]+")
PREPOSITIONS = frozenset("about against as at by for from in into of on to upon with".split())
SUBJECTS = ("nsubj", "nsubj:pass")
SMALL_WORDS = frozenset("a an and as at but by for from in of on or the to with".split())


def place_of(target: Target) -> int:
    """The index of the token that links the target to the rest of its sentence."""
    tokens, inside = target.sentence.tokens, range(target.first, target.stop)
    return next((at for at in inside if tokens[at].head not in inside), target.first)


def dependents(target: Target, *relations: str) -> list[Token]:
    sentence, inside = target.sentence, range(target.first, target.stop)
    found = sentence.children(place_of(target), *relations)
    return [sentence.tokens[at] for at in found if at not in inside]


def governor(target: Target) -> Token | None:
    head = target.sentence.tokens[place_of(target)].head
    return None if head == ROOT else target.sentence.tokens[head]


def frame(target: Target) -> str:
    """Name the construction that a word stands in. A substitute may suit one and not another."""
    head, following = target.head, "".join(target.right(1))
    if len(target.tokens) > 1:
        return ""
    if head.relation in ("amod", "compound"):
        return "modifier"
    if head.pos == "VERB":
        acts_on = bool(dependents(target, "obj", "iobj")) or is_passive(target)
        if (following == "that" and not acts_on) or dependents(target, "ccomp"):
            return "object clause" if acts_on else "clause"
        if _has_infinitive(target):
            return "object infinitive" if acts_on else "infinitive"
        if dependents(target, "obj", "iobj"):
            return "object"
    if following in PREPOSITIONS:
        return following
    if head.pos == "NOUN" and dependents(target, "compound"):
        return "compound"
    return "passive" if head.pos == "VERB" and is_passive(target) else ""


def is_passive(target: Target) -> bool:
    if target.head.tag != "VBN":
        return False
    perfect = any(token.lemma == "have" for token in dependents(target, "aux"))
    return bool(dependents(target, "aux:pass")) or not (perfect or dependents(target, "obj"))


def is_bare(target: Target) -> bool:
    """Whether it is a singular noun with no determiner, which only an uncountable one may be."""
    head = target.head
    if head.tag != "NN" or head.relation in ("compound", "conj", "root", "appos", ""):
        return False
    return not dependents(target, "det", "nmod:poss", "nummod")


def is_title(text: str) -> bool:
    """Whether a line has no full stop, and a capital on every word but the small ones."""
    large = [word for word in WORD.findall(text) if word not in SMALL_WORDS]
    capitals = len(large) > 1 and all(word[0].isupper() for word in large)
    return capitals and not text.isupper() and not text.rstrip().endswith(".")


def _has_infinitive(target: Target) -> bool:
    sentence = target.sentence
    return any(
        sentence.tokens[mark].lemma == "to"
        for verb in sentence.children(target.first, "xcomp")
        for mark in sentence.children(verb, "mark")
    )
