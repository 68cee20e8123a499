"""What the scorer sees of a proposal: named facts about the parse, and the states at its cuts."""

from functools import cached_property
from itertools import pairwise
from statistics import fmean

import numpy as np

from simplifier.checks.sentences.items import CONJUNCTIONS, item_stop, joiner_before
from simplifier.checks.sentences.outline import (
    CONDITIONS,
    FINITE,
    MODALS,
    NEGATIONS,
    SUBJECTS,
    Outline,
)
from simplifier.checks.sentences.proposals import Proposal
from simplifier.text.tokens import ROOT

Features = dict[str, float]
"""A feature that is absent is 0. Lengths are in tens of words."""

CUES = {
    "condition": CONDITIONS,
    "negation": NEGATIONS,
    "that": frozenset({"that"}),
    "which": frozenset({"which", "who", "whose"}),
    "choice": frozenset({"either", "whether", "both", "between", "only"}),
    "duty": MODALS,
    "definition": frozenset({"means", "mean", "defined", "refers"}),
    "example": frozenset({"including", "such", "include", "includes", "example", "like"}),
    "comma": frozenset({","}),
    "semicolon": frozenset({";"}),
    "colon": frozenset({":"}),
    "bracket": frozenset({"("}),
    "conjunction": CONJUNCTIONS,
}
EMBEDDING = ("ccomp", "advcl", "acl", "xcomp", "csubj", "nsubj", "conj", "obl", "nmod")
OPEN_CLAUSES = frozenset({"advcl", "ccomp", "acl:relcl"})
TRAILING = frozenset({"advcl", "obl", "acl", "acl:relcl", "advcl:relcl", "parataxis", "nmod"})


class Describer:
    """Describes the proposals for one sentence."""

    def __init__(self, outline: Outline) -> None:
        sentence = outline.sentence
        assert sentence.arcs is not None and sentence.states is not None
        self.outline, self.arcs, self.states = outline, sentence.arcs, sentence.states

    def features(self, proposal: Proposal) -> Features:
        outline, first, stop = self.outline, proposal.cuts[0], proposal.stop
        before = outline.before_separators(first) - 1
        found = {
            f"move={proposal.move}": 1.0,
            f"form={proposal.move} {proposal.form}": 1.0,
            "words": outline.length(0, outline.end) / 10,
            "words before": outline.length(0, first) / 10,
            "words after": outline.length(first, stop) / 10,
            "words left over": outline.length(stop, outline.end) / 10,
            "shorter part": min(outline.length(0, first), outline.length(first, stop)) / 10,
            "pause": outline.follows_pause(first),
            f"mark={outline.word(first - 1) if outline.is_separator(first - 1) else ''}": 1.0,
            f"tag before={outline.tokens[before].tag}": 1.0,
            f"tag after={outline.tokens[first].tag}": 1.0,
            "has a verb": outline.is_finite(outline.sentence.root),
            **self._cues("before", 0, first),
            **self._attachment(first, stop),
            **self._opening(),
        }
        if proposal.shape == "list":
            found |= self._list(proposal) | self._cues("last", proposal.cuts[-1], stop)
        else:
            top = outline.top(first, stop)
            found |= self._cues("last", first + 1, stop) | self._ending(top, first, stop)
            found["own subject"] = bool(outline.children(top, SUBJECTS))
            found[f"next tag={outline.tokens[min(first + 1, stop - 1)].tag}"] = 1.0
        return {name: float(value) for name, value in found.items() if value}

    def slots(self, proposal: Proposal) -> list[int]:
        """The tokens whose states are read: at the first cut, at the last, and at the end."""
        outline, first, last = self.outline, proposal.cuts[0], proposal.cuts[-1]
        top = outline.top(last, proposal.stop)
        if proposal.shape == "list":
            return [first - 1, first, last - 1, last, top, proposal.stop - 1]
        head = outline.tokens[top].head
        after = min(first + 1, proposal.stop - 1)
        return [first - 1, first, after, top, top if head == ROOT else head, proposal.stop - 1]

    def _cues(self, name: str, first: int, stop: int) -> Features:
        words = self.outline.words[first:stop]
        return {f"{name} {cue}": sum(map(own.__contains__, words)) for cue, own in CUES.items()}

    def _opening(self) -> Features:
        """What the main clause has that could cover both sides of a cut."""
        outline, root = self.outline, self.outline.sentence.root
        subject = outline.subject(root)
        start = root if subject is None else outline.left_edge(subject)
        return {
            "opening words": outline.length(0, start) / 10,
            "opening condition": bool(CONDITIONS & set(outline.words[:start])),
            "opening clause": any(at < root for at in outline.children(root, {"advcl"})),
            "main negated": outline.is_negated(root) or outline.words[start] in NEGATIONS,
            "main command": subject is None,
            "main reports": bool(outline.children(root, {"ccomp"})),
        }

    def _attachment(self, first: int, stop: int) -> Features:
        outline = self.outline
        top = outline.top(first, stop)
        head, root = outline.tokens[top].head, outline.sentence.root
        path = [outline.relation(at).partition(":")[0] for at in outline.ancestors(head)]
        return {
            f"relation={outline.relation(top)}": 1.0,
            f"top={outline.tokens[top].pos}": 1.0,
            f"head={'' if head == ROOT else outline.tokens[head].pos}": 1.0,
            "arc": self.arcs[top, top if head == ROOT else head],
            "arc to root": self.arcs[top, root],
            "head distance": max(first - head, 0) / 10,
            "depth": len(path),
            "siblings": 0 if head == ROOT else len(outline.children(head, {"conj"})),
            "clauses passed": sum(t.relation in OPEN_CLAUSES for t in outline.tokens[root:first]),
            "escapes": self._escapes(first, stop),
            "entries": self._mass(0, first, first, stop),
            **{f"under {relation}": relation in path for relation in EMBEDDING},
        }

    def _ending(self, top: int, first: int, stop: int) -> Features:
        """Words at the end of the last part may have covered the earlier parts too."""
        outline = self.outline
        tails = [at for at in outline.children(top, TRAILING) if top < at < stop]
        tail = outline.left_edge(tails[-1]) if tails else stop
        last_comma = max(
            (at for at in range(first, stop) if outline.words[at] == ","), default=stop
        )
        return {
            "tail words": outline.length(tail, stop) / 10,
            f"tail={outline.relation(tails[-1]) if tails else ''}": 1.0,
            "tail after comma": bool(tails) and "," in outline.words[tail - 1 : tail + 1],
            "words after comma": outline.length(last_comma, stop) / 10,
            "last escapes": self._escapes(first, stop),
            "last tops": len(outline.tops(first, stop)),
        }

    def _list(self, proposal: Proposal) -> Features:
        outline, starts = self.outline, proposal.cuts
        stops = [*(item_stop(outline, start) for start in starts[1:]), proposal.stop]
        items = list(zip(starts, stops, strict=True))
        lengths = [outline.length(*item) / 10 for item in items]
        tops = [outline.top(*item) for item in items]
        joiner = joiner_before(outline, starts[-1])
        found = {
            "items": len(items),
            "shortest item": min(lengths),
            "longest item": max(lengths),
            "first item": lengths[0],
            "last item": lengths[-1],
            "first to others": lengths[0] / fmean(lengths[1:]),
            "last to others": lengths[-1] / fmean(lengths[:-1]),
            f"joiner={'' if joiner is None else outline.words[joiner]}": 1.0,
            "joiners": sum(joiner_before(outline, start) is not None for start in starts[1:]) - 1,
            "pause before last": outline.follows_pause(starts[-1] if joiner is None else joiner),
            "first escapes": self._escapes(*items[0]),
            "most escapes": max(self._escapes(*item) for item in items),
            "least arc to first": min(
                self.arcs[top, starts[0] : stops[0]].sum() for top in tops[1:]
            ),
            "arc to first top": self.arcs[tops[-1], tops[0]],
            "lead into first": self._mass(0, starts[0], *items[0]),
            "lead ends in first": starts[0] <= outline.tokens[starts[0] - 1].head < stops[0],
            f"lead ends={outline.relation(starts[0] - 1)}": 1.0,
            f"first starts={outline.relation(starts[0])}": 1.0,
            f"last top={outline.relation(tops[-1])}": 1.0,
            "commas within": sum("," in outline.words[slice(*item)] for item in items[:-1]),
            "clauses": fmean(outline.subject(top) is not None for top in tops[1:]),
            "missed items": sum(self._missed(starts[-1], *item) for item in items[:-1]),
            "missed in last": self._missed(starts[-1], *items[-1]),
            "missed in lead": self._echoes_in_lead(starts),
            "modal items": outline.tokens[starts[0]].tag in FINITE,
            "bare first": stops[0] == tops[0] + 1 and proposal.stop > tops[-1] + 1,
            "first wants object": outline.tokens[stops[0] - 1].pos in ("VERB", "ADP", "ADJ", "AUX"),
            **self._ending(tops[-1], *items[-1]),
        }
        for name, tokens in (("start", starts), ("top", tops)):
            found |= self._likeness(name, list(tokens))
        return found

    def _missed(self, start: int, first: int, stop: int) -> int:
        """How many parts of a stretch start as an item does, after a comma or a conjunction."""
        outline, tag = self.outline, self.outline.tokens[start].tag
        return sum(
            outline.tokens[at].tag == tag and outline.words[at - 1] in (",", "and", "or")
            for at in range(first + 1, stop)
        )

    def _echoes_in_lead(self, starts: tuple[int, ...]) -> bool:
        words = self.outline.words
        return self.outline.follows_pause(starts[0]) and words[starts[0]] in words[: starts[0]]

    def _likeness(self, name: str, places: list[int]) -> Features:
        found = {}
        for trait in ("lemma", "tag", "pos"):
            values = [getattr(self.outline.tokens[at], trait) for at in places]
            found[f"{name} same {trait}"] = fmean(a == b for a, b in pairwise(values))
            found[f"{name} first same {trait}"] = values[0] == values[1]
        cosines = self._units[places[1:]] @ self._units[places[0]]
        return found | {f"{name} cosine": cosines.mean(), f"{name} least cosine": cosines.min()}

    def _escapes(self, first: int, stop: int) -> float:
        """How many of a stretch's words are expected to depend on something outside it."""
        return self._mass(first, stop, 0, first) + self._mass(first, stop, stop, len(self.arcs))

    def _mass(self, first: int, stop: int, head_first: int, head_stop: int) -> float:
        sums = self._sums
        return float(
            sums[stop, head_stop]
            - sums[first, head_stop]
            - sums[stop, head_first]
            + sums[first, head_first]
        )

    @cached_property
    def _sums(self) -> np.ndarray:
        counted = [token.relation not in ("punct", "cc") for token in self.outline.tokens]
        arcs = self.arcs.astype(np.float32) * np.array(counted)[:, None]
        sums = np.zeros((len(arcs) + 1, len(arcs) + 1), np.float32)
        sums[1:, 1:] = arcs.cumsum(axis=0).cumsum(axis=1)
        return sums

    @cached_property
    def _units(self) -> np.ndarray:
        states = self.states.astype(np.float32)
        states -= states.mean(axis=0)
        return states / np.linalg.norm(states, axis=1, keepdims=True).clip(min=1e-6)
