"""What the moves ask of a parsed sentence: where it can be cut, and where its clauses are."""

import re
from functools import cached_property
from itertools import accumulate

from simplifier.formats.blocks import OBJECT
from simplifier.text.tokens import ROOT, Sentence

DASHES = frozenset({"-", "--", "–", "—"})
SEPARATORS = frozenset({",", ";", ":"}) | DASHES
SUBJECTS = frozenset({"nsubj", "nsubj:pass", "nsubj:outer", "csubj", "csubj:pass", "expl"})
AUXILIARIES = frozenset({"aux", "aux:pass", "cop"})
FINITE = frozenset({"MD", "VBD", "VBP", "VBZ"})
MODALS = frozenset("can could may might must shall should will would".split())
NEGATIONS = frozenset({"not", "n't", "never", "no", "neither", "nor", "nothing", "none", "cannot"})
CONDITIONS = frozenset({"if", "unless", "provided", "except", "until", "where", "when", "whenever"})

LONGEST_QUOTATION = 3000

_QUOTATION = re.compile(
    r"""“[^”]*”?|(?<![\w.,;])"(?=\S)[^"]*"?|(?<!\w)[‘'](?:[^‘’']|['’](?=\w))+['’](?!\w)"""
)
_LOOSE_OBJECT = re.compile(rf"\s{OBJECT}")


class Outline:
    """Tokens are named by index, and a stretch by its first token and the one after its last.

    ``end`` is the index of the closing punctuation, or the number of tokens if there is none.
    """

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.tokens = sentence.tokens
        self.words = [token.lower for token in self.tokens]
        self.end = len(self.words)
        while self.end and self.words[self.end - 1] in (".", "!", "?", ";", ":", ","):
            self.end -= 1
        self._counts = [0, *accumulate(map(self._starts_word, range(len(self.words))))]
        self._children: list[list[int]] = [[] for _ in self.tokens]
        for at, token in enumerate(self.tokens):
            if token.head != ROOT:
                self._children[token.head].append(at)

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def says(self, at: int, phrase: str) -> int | None:
        """The token after a phrase, if it starts here. Commas between its words are passed over."""
        for count, word in enumerate(phrase.split()):
            at += bool(count) and self.word(at) == ","
            if self.word(at) != word:
                return None
            at += 1
        return at

    def text(self, first: int, stop: int) -> str:
        return self.sentence.source[self.tokens[first].start : self.tokens[stop - 1].end]

    def length(self, first: int, stop: int) -> int:
        """In words."""
        return self._counts[stop] - self._counts[first]

    def is_spaced(self, at: int) -> bool:
        return at == 0 or self.tokens[at - 1].end < self.tokens[at].start

    def is_separator(self, at: int) -> bool:
        """A comma, colon, semicolon or dash, but not a hyphen or the dash of a range."""
        if self.word(at) in ("-", "–"):
            return self.is_spaced(at) or (at + 1 < len(self.words) and self.is_spaced(at + 1))
        return self.word(at) in SEPARATORS

    def after_separators(self, at: int) -> int:
        while at < self.end and self.is_separator(at):
            at += 1
        return at

    def before_separators(self, at: int) -> int:
        while at and self.is_separator(at - 1):
            at -= 1
        return at

    def follows_pause(self, at: int) -> bool:
        """Whether a separator comes before a token, perhaps inside closing quotation marks."""
        inside = self.word(at - 2) in (",", ";") and self.word(at - 1) in ('"', "”")
        return inside or self.is_separator(at - 1)

    @cached_property
    def brackets(self) -> dict[int, int]:
        """Each outermost opening bracket, with its closing one or the last token."""
        pairs, opened = {}, []
        for at, word in enumerate(self.words):
            if word in ("(", "["):
                opened.append(at)
            elif word in (")", "]") and opened:
                first = opened.pop()
                if not opened:
                    pairs[first] = at
        return pairs | {at: len(self.words) - 1 for at in opened[:1]}

    @cached_property
    def quoted(self) -> frozenset[int]:
        """The tokens after a quotation's opening mark, up to and with its closing one.

        The quotation may have been opened in an earlier sentence of the paragraph.
        """
        source, start = self.sentence.source, self.sentence.start
        reach = max(start - LONGEST_QUOTATION, 0)
        reach = max(source.rfind("\n\n", reach, start), reach)
        spans = [found.span() for found in _QUOTATION.finditer(source, reach, self.sentence.end)]
        return frozenset(
            at
            for opening, closing in spans
            if closing > start
            for at, token in enumerate(self.tokens)
            if opening < token.start < closing
        )

    @cached_property
    def places(self) -> list[int]:
        """The tokens before which a cut may fall, in order.

        None is inside brackets, a quotation or a word, or next to an object that stands for a
        word, since the parser cannot see that.
        """
        closed = set(self.quoted)
        for opening, closing in self.brackets.items():
            closed.update(range(opening + 1, closing + 1))
        source = self.sentence.source
        for at in range(1, len(self.tokens)):
            if _LOOSE_OBJECT.search(source, self.tokens[at - 1].end, self.tokens[at].start):
                closed.update((at - 1, at, at + 1))
        return [
            at
            for at in range(1, self.end)
            if at not in closed
            and (self.is_spaced(at) or self.is_separator(at) or self.is_separator(at - 1))
        ]

    def children(self, at: int, relations: frozenset[str] | set[str] | None = None) -> list[int]:
        below = self._children[at]
        return below if relations is None else [c for c in below if self.relation(c) in relations]

    def relation(self, at: int) -> str:
        return self.tokens[at].relation

    def left_edge(self, at: int) -> int:
        while (below := self._children[at]) and below[0] < at:
            at = below[0]
        return at

    def right_edge(self, at: int) -> int:
        """The token after the last that depends on this one."""
        while (below := self._children[at]) and below[-1] > at:
            at = below[-1]
        return min(at + 1, self.end)

    def ancestors(self, at: int) -> list[int]:
        """A token, its head, that one's head, and so on."""
        path = []
        while at != ROOT:
            path.append(at)
            at = self.tokens[at].head
        return path

    def tops(self, first: int, stop: int) -> list[int]:
        """The words of a stretch that depend on nothing in it. A whole phrase has one."""
        return [
            at
            for at in range(first, stop)
            if not first <= self.tokens[at].head < stop and self.relation(at) not in ("punct", "cc")
        ]

    def top(self, first: int, stop: int) -> int:
        return next(iter(self.tops(first, stop)), first)

    def subject(self, verb: int) -> int | None:
        return next(iter(self.children(verb, SUBJECTS)), None)

    def verb_group(self, verb: int) -> list[int]:
        """A predicate's auxiliaries and itself, in order."""
        return sorted([*self.children(verb, AUXILIARIES), verb])

    def is_finite(self, verb: int) -> bool:
        return any(self.tokens[at].tag in FINITE for at in self.verb_group(verb))

    def is_command(self, verb: int) -> bool:
        return (
            self.tokens[self.verb_group(verb)[0]].tag == "VB"
            and self.subject(verb) is None
            and not self.children(verb, {"mark"})
        )

    def is_negated(self, verb: int) -> bool:
        return any(self.words[at] in NEGATIONS for at in self._children[verb])

    def states(self, first: int, stop: int) -> bool:
        """Whether a stretch starts with a clause that has its own subject and verb."""
        verb = self.top(first, stop)
        subject = self.subject(verb)
        return subject is not None and first <= subject < stop and self.is_finite(verb)

    def is_dependent(self, verb: int) -> bool:
        """Whether a clause opens with a word such as "that", "if", "where" or "all of which"."""
        own = [at for at in self._children[verb] if at < verb]
        subject = self.subject(verb)
        if subject is not None and self.word(subject + 2) in ("which", "whom"):
            return True
        return any(
            self.tokens[at].tag[0] == "W" or self.words[at] in ("that", "if", "because", "unless")
            for at in own
            if self.relation(at) == "mark" or self.tokens[at].tag[0] == "W"
        )

    def can_end(self, stop: int) -> bool:
        """Whether the words up to a token could be a sentence."""
        if self.sentence.root < stop:
            return True
        verb = self.top(0, stop)
        return self.states(0, stop) and not self.children(verb, {"mark"})

    def stands_alone(self, first: int, stop: int) -> bool:
        """Whether a stretch is a statement, or a command as the whole sentence is."""
        verb = self.top(first, stop)
        if self.is_dependent(verb) or self.word(first) in ("how", "what", "not"):
            return False
        if self.states(first, stop):
            return True
        return self.is_command(verb) and (
            self.word(first) == "please" or self.is_command(self.sentence.root)
        )

    def _starts_word(self, at: int) -> bool:
        joined = not self.is_spaced(at) and (
            self.words[at - 1][-1].isalnum() or self.words[at - 1] == "-"
        )
        return self.words[at][0].isalnum() and not joined
