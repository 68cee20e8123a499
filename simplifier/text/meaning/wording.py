"""A passage, prepared for comparing with another."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest

from simplifier.text.inflection import CACHE, known_lemmas
from simplifier.text.tokens import normal_form

FUNCTION_WORDS = frozenset(
    """a an the this that these those such said it its they them their theirs he him his she her
    hers we us our ours you your yours i me my who whom whose which what there here am is are was
    were be been being do does did done have has had having will would shall should must may might
    can cannot could to of in on at by for from with as into onto upon about and or but nor so also
    then than too not no if when where whether how any each every all both either own other one
    please s get gets got need needs able out up well however yourself itself themselves""".split()
)
WORD = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d_]+")
CLAUSE_END = re.compile(
    r"[.;!?](?:\s|$)|\b(?:but|if|unless|because|although|when|until|while|however)\b", re.I
)
LIST_MARKER = r"(?:[-*•]|\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)])[ \t]+"
REACH = 160
"""How many characters a clause is followed for."""
LONGEST_QUOTE = 12

_SPELLED_OUT = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (rf"(?::|[,;]|(\b(?:and|or)))?[ \t]*\n\s*{LIST_MARKER}", r"\1, "),
        (rf"^{LIST_MARKER}|(?<=[\s:])\((?:[a-h]|[ivx]{{1,4}})\)(?= \w)", ""),
        (r"\b(can)(?:'t| not)\b", r"\1not"),
        (r"\b(w)on't\b", r"\1ill not"),
        (r"n't\b", " not"),
        (r"'ll\b", " will"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"[\s\ufffc]+", " "),
        (r"\b(and|or), (?![^,]{1,40},)", r"\1 "),
    )
]
_SPACES = re.compile(r"[^\S\n]+")
_LEAD_IN = re.compile(rf":[ \t]*\n\s*{LIST_MARKER}")
_SUFFIX = re.compile(r"(?<=\w{3})(?:ments?|ications?|ations?|ions?|ance|ence|ly|ing|ed|al|e|y|s)$")


@dataclass(frozen=True, slots=True)
class Change:
    """``message`` names what changed. ``before`` and ``after`` are the sentences that it is in."""

    kind: str
    message: str
    before: str
    after: str


class Wording:
    """``text`` is ``source`` on one line, with its lists run in and contractions spelled out."""

    def __init__(self, source: str) -> None:
        self.source = source
        text = _LEAD_IN.sub(" ", _SPACES.sub(" ", normal_form(source)))
        for pattern, replacement in _SPELLED_OUT:
            text = pattern.sub(replacement, text)
        self.text = text.strip()
        self.found = list(WORD.finditer(self.text))
        self.words = [word[0].lower() for word in self.found]
        self.stems = {stem(word) for word in self.words if word not in FUNCTION_WORDS}
        self._starts = [word.start() for word in self.found]

    def clause_before(self, position: int) -> str:
        return CLAUSE_END.split(self.text[max(0, position - REACH) : position])[-1]

    def clause_after(self, position: int) -> str:
        return CLAUSE_END.split(self.text[position : position + REACH])[0]

    def words_from(self, position: int, count: int) -> list[str]:
        first = bisect_left(self._starts, position)
        return self.words[first : first + count]

    def stretch(self, first: int, stop: int) -> str:
        """The text of a range of words."""
        return self.text[self.found[first].start() : self.found[stop - 1].end()]

    def extra(self, pattern: re.Pattern[str], other: "Wording") -> list[str]:
        """The pattern's matches here, less those that the other wording has too."""
        here, there = (
            Counter(m[0].lower() for m in pattern.finditer(w.text)) for w in (self, other)
        )
        return list((here - there).elements())


@lru_cache(CACHE)
def stem(word: str) -> str:
    """What "pay", "paid" and "payment" have in common."""
    lemmas = known_lemmas(word)
    lemma = (lemmas.get("VERB") or lemmas.get("NOUN") or (word,))[0]
    return _SUFFIX.sub("", lemma.replace("z", "s").replace("our", "or"))


def content(text: str) -> list[str]:
    """The stems of the words that are not function words."""
    return [stem(word) for word in WORD.findall(text.lower()) if word not in FUNCTION_WORDS]


def signs(pattern: str) -> re.Pattern[str]:
    """Match whole words, in any case. Alternatives may run over lines that end in "|"."""
    joined = "".join(line.strip() for line in pattern.splitlines())
    return re.compile(rf"\b(?:{joined})(?!\w)", re.IGNORECASE)


def quoted(text: str) -> str:
    words = text.strip(" ,.;:").split()
    return f"“{' '.join(words[:LONGEST_QUOTE])}{'…' if words[LONGEST_QUOTE:] else ''}”"


def described(lost: Sequence[str], gained: Sequence[str]) -> Iterator[str]:
    """Pair what went with what came, in order."""
    for old, new in zip_longest(lost, gained):
        if old and new:
            yield f"{quoted(old)} became {quoted(new)}."
        else:
            yield f"This leaves out {quoted(old)}." if old else f"This adds {quoted(new)}."
