"""What the rest of a document says about a word."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress

from simplifier.checks.passages import Passage
from simplifier.checks.words.syntax import is_title
from simplifier.formats.blocks import Block
from simplifier.models.frequency import zipf
from simplifier.text.dialect import AMERICAN, Dialect, american
from simplifier.text.tokens import Target

EARLIER, OFTEN, NAMED, EXPLAINED = "earlier", "often", "named", "explained"
OFTEN_USES = 4
COMMON_ZIPF = 4.7
"""No facts are kept about commoner words, so most edits change none."""

WORD = re.compile(r"[^\W\d_]{4,}(?:-[^\W\d_]+)*")
IN_A_NAME = re.compile(r"(?<=[^\W\d_][ ,]|, )[A-Z]|[A-Z]\w+ [A-Z][a-z]")
_TERM = r"([^\W\d_][\w-]+)"
_ASIDE = (
    "after and as at before but by e.g eg especially even except excluding for from if in include "
    "includes including like no not of on only or other please rather see so subject such than "
    "to under unless up use when where whether which while who with within without you your we"
)
_GLOSS = rf"(?!(?:{'|'.join(_ASIDE.split())})\b)(?:i\.e\.,? )?[a-z][a-z' ,’-]{{3,100}}"
EXPLANATIONS = (
    re.compile(rf"\b{_TERM} \({_GLOSS}\)"),
    re.compile(rf"[a-z] \((?={_GLOSS}\))(?:an? |the )?(?:[a-z-]+ )?{_TERM}\)"),
    re.compile(
        rf"\b(?:called|known as) (?:an? |the )?[\"“‘]?(?:[a-z-]+ )?{_TERM}[\"”’]?(?=[.,;)]|$)"
    ),
    re.compile(
        rf"(?:^|[.!?] )(?:An? )?{_TERM} (?:means|is when|is where|is an? \w+ (?:that|who))\b"
    ),
)


@dataclass(frozen=True, slots=True)
class Use(Target):
    """A target in a document. ``facts`` are those of the survey's that hold for its word."""

    dialect: Dialect = AMERICAN
    facts: frozenset[str] = frozenset()


def use_of(target: Target, passage: Passage) -> Use:
    facts = frozenset(passage.facts.get(_key_of(target), ()) if passage.facts else ())
    return Use(target.sentence, target.first, target.stop, passage.dialect, facts)


def facts_of(target: Target) -> frozenset[str]:
    return target.facts if isinstance(target, Use) else frozenset()


def dialect_of(target: Target) -> Dialect:
    return target.dialect if isinstance(target, Use) else AMERICAN


def is_repeated(target: Target) -> bool:
    """Whether a reader has met the word before, in an earlier block or earlier in its own."""
    first = _first_uses(target.sentence.source).get(_key_of(target), target.start)
    return EARLIER in facts_of(target) or first < target.start


def survey(blocks: Sequence[Block], glossary: Mapping[str, str]) -> dict[str, dict[str, list[str]]]:
    """By block, what holds for each of its uncommon words, where anything does."""
    words = [list(_words(block.text)) for block in blocks]
    prose = [block.kind != "heading" and not is_title(block.text) for block in blocks]
    uses = Counter(key for found in words for key, _ in found)
    names = {k for found, runs in zip(words, prose, strict=True) for k, n in found if runs and n}
    explained = {key for block in blocks for key in _explained(block.text)}
    met: set[str] = set()
    facts = {}
    for block, found, runs in zip(blocks, words, prose, strict=True):
        own = {}
        for key in sorted({key for key, _ in found}):
            holds = key in met, uses[key] >= OFTEN_USES, key in names, key in explained
            if any(holds):
                own[key] = [*compress((EARLIER, OFTEN, NAMED, EXPLAINED), holds)]
        if own:
            facts[block.id] = own
        if runs and block.kind != "quote":
            met.update(key for key, named in found if not named)
    return facts


def _words(text: str) -> Iterator[tuple[str, bool]]:
    """Each uncommon word's key, and whether it has a capital that its place does not explain."""
    for found in WORD.finditer(text):
        if key := _key(found[0]):
            yield key, bool(IN_A_NAME.match(text, found.start()))


@lru_cache(maxsize=4)
def _first_uses(text: str) -> dict[str, int]:
    plain = (found for found in WORD.finditer(text) if not IN_A_NAME.match(text, found.start()))
    return {key: found.start() for found in reversed([*plain]) if (key := _key(found[0]))}


def _key_of(target: Target) -> str:
    """A phrase goes by its rarest word."""
    words = [token.text for token in target.tokens]
    return _key(words[0] if len(words) == 1 else min(words, key=zipf))


def _explained(text: str) -> Iterator[str]:
    return (_key(found[1]) for pattern in EXPLANATIONS for found in pattern.finditer(text))


@lru_cache(100_000)
def _key(word: str) -> str:
    """One spelling for a word and its plural. Empty for a common word."""
    word = american(word.lower())
    if zipf(word) >= COMMON_ZIPF:
        return ""
    return re.sub(r"ies$", "y", word) if word.endswith("ies") else re.sub(r"(?<!s)s$", "", word)
