"""Two words joined by "and" or "or" that come to one plain word: "alter or modify"."""

from collections.abc import Iterator

from simplifier.checks.words.usual import usual_use
from simplifier.text.dialect import american
from simplifier.text.tokens import Target

JOINERS = ("and", "or")
CONFIDENCE = 0.7
"""Not learned, and under ``CONFIDENT``: a lawyer may mean two things, so each needs a look."""


def doublet_at(target: Target) -> tuple[Target, str] | None:
    """The pair that a word belongs to, and the word that can stand for both."""
    sentence = target.sentence
    for first in (target.first, target.first - 2) if len(target.tokens) == 1 else ():
        if first < 0 or first + 3 > len(sentence.tokens):
            continue
        pair = Target(sentence, first, first + 3)
        one, joiner, other = pair.tokens
        alike = one.is_content and other.is_content and one.tag == other.tag
        if alike and joiner.text.lower() in JOINERS and not _is_entangled(pair):
            later = set(_plain_words(Target(sentence, first + 2, first + 3)))
            earlier = _plain_words(Target(sentence, first, first + 1))
            if shared := next((word for word in earlier if word in later), None):
                return pair, shared
    return None


def _is_entangled(pair: Target) -> bool:
    """Whether the pair ends a longer list, or its second word only starts a longer phrase."""
    one, _, other = pair.tokens
    in_list = pair.left(1) == [","] and one.relation == "conj"
    return in_list or (other.relation in ("amod", "compound") and one.relation != other.relation)


def _plain_words(target: Target) -> Iterator[str]:
    """The substitutes that usually fit a word, and then the word itself."""
    if use := usual_use(target):
        yield from (text for text, absorbs, sure in use.wordings() if sure and not absorbs)
    yield american(target.word)
