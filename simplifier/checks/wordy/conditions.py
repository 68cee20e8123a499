"""What a listed phrase may ask of the words around it. The tables' README names each."""

from collections.abc import Callable

from simplifier.checks.agreement import is_party, subject_of, tag_at, word_at
from simplifier.checks.rewriting import opens, text_of
from simplifier.lexicon.word_classes import word_class
from simplifier.text.meaning.numbers import MONTHS
from simplifier.text.tokens import Sentence

NOUN_STARTS = ("DT", "NN", "JJ", "PRP", "CD", "PDT", "$")
ASKING = frozenset(
    """ask assess check choose confirm consider decide determine establish indicate know say see
    state tell""".split()
)
CLAUSE_OPENERS = (",", ";", "and", "but", "so", "however")


def is_entangled(sentence: Sentence, place: range) -> bool:
    """Whether the phrase is part of a name or a list, or one of its nouns has other modifiers."""
    inner = text_of(sentence, place).split()[1:]
    if any(word.istitle() and word != "I" for word in inner):
        return True
    if sentence.tokens[place[-1]].relation == "compound" or (
        word_at(sentence, place[-1]) == "this" and sentence.tokens[place[-1]].relation == "det"
    ):
        return True
    before = word_at(sentence, place.start - 1)
    if before == "the" and word_at(sentence, place[-1]) == "of":
        return True
    if word_at(sentence, place.start + 1) in ("maximum", "period") and before in ("at", "to", "of"):
        return True
    return any(
        token.head in place
        and at not in place
        and sentence.tokens[token.head].pos in ("NOUN", "ADJ")
        and token.relation in ("conj", "compound", "nmod:poss")
        and token.head != place[-1]
        for at, token in enumerate(sentence.tokens)
    )


def repeats_to(sentence: Sentence, verb: int) -> bool:
    """Whether an infinitive is joined to another with its own "to", which would be left alone."""
    later = range(verb, len(sentence.tokens))
    return any(
        word_at(sentence, at) == "to"
        and word_at(sentence, at - 1) in ("and", "or", ",", ")")
        and tag_at(sentence, at + 1) in ("VB", "RB")
        for at in later
    )


def _before_verb(sentence: Sentence, place: range) -> bool:
    return tag_at(sentence, place.stop) in ("VB", "VBP") and not repeats_to(sentence, place.stop)


def _is_opening(sentence: Sentence, place: range) -> bool:
    before = word_at(sentence, place.start - 1)
    first = opens(sentence, place.start) or not place.start
    return first or (before in CLAUSE_OPENERS and tag_at(sentence, place.start) != "VB")


def _is_aside(sentence: Sentence, place: range) -> bool:
    before, after = word_at(sentence, place.start - 1), word_at(sentence, place.stop)
    return after == "," and (opens(sentence, place.start) or before in (",", ";"))


def is_adverbial(sentence: Sentence, place: range) -> bool:
    outer = [sentence.tokens[at] for at in place if sentence.tokens[at].head not in place]
    heads = [sentence.tokens[token.head] if token.relation == "case" else token for token in outer]
    joined = any(sentence.children(at, "conj", "acl:relcl") for at in place)
    return not joined and all(token.relation in ("obl", "advmod") for token in heads)


def _is_active_verb(sentence: Sentence, place: range) -> bool:
    token = sentence.tokens[place.start]
    if not token.tag.startswith("VB") or token.text[0] in "'’":
        return False
    if tag_at(sentence, place.start - 1) in ("DT", "PRP$") and token.tag == "VBG":
        return False
    if token.lemma == "be":
        return word_at(sentence, place.start - 1) not in ("as", "there")
    helpers = sentence.children(place.start, "aux")
    perfect = any(sentence.tokens[at].lemma == "have" for at in helpers)
    passive = token.tag == "VBN" and (not perfect or sentence.children(place.start, "aux:pass"))
    return not passive and not (
        token.relation == "conj" and word_at(sentence, place.start - 2).endswith("ed")
    )


def _is_bare_noun(sentence: Sentence, place: range) -> bool:
    return sentence.tokens[place[-1]].pos == "NOUN" and tag_at(sentence, place.stop)[:2] != "NN"


def _has_party(sentence: Sentence, place: range) -> bool:
    verb = (
        sentence.tokens[place.start].head
        if sentence.tokens[place.start].pos == "AUX"
        else place.start
    )
    subject = subject_of(sentence, verb) if verb >= 0 else None
    return subject is not None and is_party(sentence, subject)


def _is_complement(sentence: Sentence, place: range) -> bool:
    """As in "decide whether or not". In "you pay whether or not", the last words are needed."""
    verb = place.start and sentence.tokens[place.start - 1].lemma
    return verb in ASKING


def _before_noun(sentence: Sentence, place: range) -> bool:
    """A bare singular, as in "in breach of contract", may be part of a set phrase."""
    tag = tag_at(sentence, place.stop)
    return tag.startswith(NOUN_STARTS) and (
        tag != "NN" or tag_at(sentence, place.stop + 1)[:2] == "NN"
    )


def _before_instrument(sentence: Sentence, place: range) -> bool:
    at = place.stop + (word_at(sentence, place.stop) in ("this", "the"))
    named = word_at(sentence, at).rstrip("s") in word_class("instruments")
    return named and sentence.tokens[place[-2]].relation in ("obl", "obj")


def _before_plural(sentence: Sentence, place: range) -> bool:
    at = place.stop
    while tag_at(sentence, at) in ("JJ", "NN", "VBN"):
        at += 1
    return tag_at(sentence, at) == "NNS" and word_at(sentence, place.stop) not in ("other", "such")


def _before_number(sentence: Sentence, place: range) -> bool:
    return (
        tag_at(sentence, place.stop) in ("CD", "$")
        or word_at(sentence, place.stop).title() in MONTHS
    )


def _before_clause(sentence: Sentence, place: range) -> bool:
    return tag_at(sentence, place.stop).startswith((*NOUN_STARTS, "EX"))


CONDITIONS: dict[str, Callable[[Sentence, range], bool]] = {
    "opening": _is_opening,
    "first": lambda sentence, place: opens(sentence, place.start),
    "aside": _is_aside,
    "adverbial": is_adverbial,
    "verb": _is_active_verb,
    "noun": _is_bare_noun,
    ">noun": _before_noun,
    "party": _has_party,
    "complement": _is_complement,
    ">ing": lambda sentence, place: (
        tag_at(sentence, place.stop) == "VBG"
        and tag_at(sentence, place.start - 1)[:2] in ("VB", "RB")
    ),
    ">instrument": _before_instrument,
    ">plural": _before_plural,
    ">number": _before_number,
    ">verb": _before_verb,
    ">action": lambda sentence, place: (
        _before_verb(sentence, place) and word_at(sentence, place.stop) != "be"
    ),
    ">clause": _before_clause,
    ">subject": lambda sentence, place: (
        tag_at(sentence, place.stop).startswith("PRP") or word_at(sentence, place.stop) == "the"
    ),
}
