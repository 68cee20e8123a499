"""People mark a hard word once, however often a passage uses it. The mark covers every use."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from annotation.models import Item
from annotation.models.items import COMPLEX
from simplifier.text.inflection import known_lemmas
from simplifier.text.tokens import normal_form

Repeats = list[list[str]]
"""For each word that an item has more than once, in any form, the keys of its questions."""


def repeats(item: Item) -> Repeats:
    uses = defaultdict(list)
    for question in item.questions:
        if question.asks == COMPLEX:
            uses[_headword(item.text[question.start : question.end])].append(question.key)
    return [keys for keys in uses.values() if len(keys) > 1]


def covered(votes: Mapping[str, bool], repeated: Repeats) -> Mapping[str, bool]:
    marked = [key for keys in repeated if any(map(votes.get, keys)) for key in keys]
    return {**votes, **dict.fromkeys(marked, True)} if marked else votes


def extended(rulings: Mapping[str, bool], repeated: Repeats) -> dict[str, bool]:
    """A ruling, yes or no, holds for the uses of its word that have none of their own."""
    others = {
        key: any(map(rulings.get, keys))
        for keys in repeated
        if not rulings.keys().isdisjoint(keys)
        for key in keys
    }
    return others | dict(rulings)


@lru_cache(50_000)
def _headword(written: str) -> str:
    word = " ".join(normal_form(written).lower().split())
    lemmas = known_lemmas(word)
    known = [lemma for pos in ("NOUN", "VERB", "ADJ") for lemma in lemmas.get(pos, ())]
    return min(known, key=len, default=word if lemmas else word.removesuffix("s"))
