"""Find words and phrases in a text, in any inflection and, but for acronyms, any letter case."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Generic, TypeVar

from simplifier.text.edits import Span
from simplifier.text.inflection import TAGS, base_form, forms, inflect
from simplifier.text.tokens import normal_form

Value = TypeVar("Value", covariant=True)

TOKEN = re.compile(r"\w+(?:-\w+)*|\S")
ACRONYM = re.compile(r"([A-Z]{2,5})s?")
"""Listed like this, "WHO" does not match "who". A longer word in capitals is only shouted."""


def _fold(token: str) -> str:
    return normal_form(token).lower()


def _tokens(phrase: str) -> tuple[str, ...]:
    return tuple(map(_fold, TOKEN.findall(phrase)))


class Phrases(Generic[Value]):
    """Phrases with values. A later list beats an earlier, and a listed form a derived one."""

    def __init__(self, *lists: Mapping[str, Value]) -> None:
        self._values: dict[tuple[str, ...], Value] = {}
        self._acronyms: dict[str, Value] = {}
        for listed in lists:
            words = {text: value for text, value in listed.items() if not ACRONYM.fullmatch(text)}
            self._values |= {
                _tokens(f): value for text, value in words.items() for f in forms(text)
            }
            self._values |= {_tokens(text): value for text, value in words.items()}
            self._acronyms |= {t.removesuffix("s"): v for t, v in listed.items() if t not in words}
        self._longest = {
            tokens[0]: len(tokens) for tokens in sorted(self._values, key=len) if tokens
        }

    @property
    def first_words(self) -> list[str]:
        """A text without any of these, in any case, has no match."""
        return [*self._longest, *self._acronyms]

    def values(self) -> list[Value]:
        return list(dict.fromkeys([*self._values.values(), *self._acronyms.values()]))

    def get(self, phrase: str) -> Value | None:
        return self._acronyms.get(phrase.removesuffix("s")) or self._values.get(_tokens(phrase))

    def find(self, text: str) -> Iterator[tuple[Span, Value]]:
        """Yield the longest matches from left to right. They do not overlap."""
        found = list(TOKEN.finditer(text)) if self._values or self._acronyms else []
        tokens, free = [_fold(token[0]) for token in found], 0
        for first, token in enumerate(tokens):
            longest = self._longest.get(token, 0) if first >= free else 0
            stops = range(min(first + longest, len(tokens)), first, -1)
            stop = next((stop for stop in stops if tuple(tokens[first:stop]) in self._values), 0)
            acronym = self._acronyms.get(found[first][0].removesuffix("s"))
            if acronym and first >= free and stop <= first + 1:
                yield Span(*found[first].span()), acronym
            elif stop:
                span = Span(found[first].start(), found[stop - 1].end())
                yield span, self._values[tuple(tokens[first:stop])]
                free = stop


def phrases(texts: Iterable[str]) -> Phrases[str]:
    """Match these in any letter case."""
    return Phrases({text.lower(): text for text in texts})


@lru_cache(maxsize=1000)
def inflect_like(wording: str, model: str, occurrence: str, tag: str, model_tag: str = "") -> str:
    """``wording`` stands for ``model``. Give it the inflection that ``occurrence`` has.

    The tags are those of the occurrence and the model, or empty where they are not known.
    """
    model, occurrence = (" ".join(text.lower().split()) for text in (model, occurrence))
    known = [each for tags in TAGS.values() for each in tags]
    for new in filter(None, (tag, *known)):
        same_kind = [each for each in (model_tag, *known) if each[:2] == new[:2]]
        for old in same_kind:
            base = base_form(model, old)
            if inflect(base, old) == model and inflect(base, new) == occurrence:
                unchanged = old == new or (model == occurrence and not tag)
                return (
                    wording
                    if unchanged
                    else _recase(inflect(base_form(wording, old), new), wording)
                )
    return wording


def _recase(phrase: str, like: str) -> str:
    """Give back the capitals that inflecting took from names and abbreviations."""
    spellings = {word.lower(): word for word in like.split()}
    return " ".join(spellings.get(word, word) for word in phrase.split())
