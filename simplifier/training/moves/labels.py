"""Read the model-labelled cuts and verdicts, and match them to today's proposals.

``README.md`` beside this file describes the formats.
"""

import json
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from simplifier.checks.sentences.proposals import Proposal
from simplifier.datasets.formal import Place, paragraphs, training_files
from simplifier.text.tokens import Sentence

FOLDER = Path(__file__).parent

NOT_IN_CUTS = frozenset(
    {"methods", "reordering", "reasons to", "openings because", "openings since"}
    | {f"conditions {form}" for form in ("subject to", "based on", "depending on", "provided that")}
    | {f"conditions {form}" for form in ("as long as", "so long as", "except where", "except when")}
)
"""The moves and forms that the cuts do not cover. Only verdicts label them."""


@dataclass
class Labels:
    """What is known of one sentence. ``cuts`` is ``None`` if it was not read for them."""

    cuts: list[tuple[str, tuple[int, ...]]] | None = None
    verdicts: dict[str, str] = field(default_factory=dict)

    def verdict(self, sentence: Sentence, proposal: Proposal) -> str | None:
        """The verdict on this very rewrite, or else "right" or "wrong" by the cuts."""
        if found := self.verdicts.get(digest(proposal.rewrite(sentence))):
            return found
        if self.cuts is None:
            return None
        offsets = tuple(sentence.tokens[at].start - sentence.start for at in proposal.cuts)
        if (proposal.shape, offsets) in self.cuts and self._ends_right(sentence, proposal):
            return "right"
        return (
            None if {proposal.move, f"{proposal.move} {proposal.form}"} & NOT_IN_CUTS else "wrong"
        )

    def _ends_right(self, sentence: Sentence, proposal: Proposal) -> bool:
        """A list may stop short of the sentence's end only at a labelled split."""
        rest = sentence.tokens[proposal.stop :]
        if proposal.shape != "list" or len(rest) <= 1:
            return True
        return ("split", (rest[0].start - sentence.start,)) in (self.cuts or ())


def read_labels(data: Path) -> Mapping[Place, Labels]:
    labels: dict[Place, Labels] = defaultdict(Labels)
    for place, cells in _rows("cuts.tsv"):
        cuts = (cell.split() for cell in cells)
        labels[place].cuts = [(shape, tuple(map(int, offsets))) for shape, *offsets in cuts]
    for place, rewrite, verdict in _judged_moves(data):
        labels[place].verdicts[digest(rewrite)] = verdict
    for place, (_, rewrite, verdict) in _rows("verdicts.tsv"):
        labels[place].verdicts[rewrite] = verdict
    return dict(labels)


def digest(rewrite: str) -> str:
    """Names a rewrite by its words and breaks, so that a verdict lapses when these change."""
    parts = re.findall(r"\w+|\n|\.(?= )", rewrite)
    return f"{zlib.crc32(' '.join(parts).encode()):08x}"


def _rows(name: str) -> Iterator[tuple[Place, list[str]]]:
    for row in (FOLDER / name).read_text(encoding="utf-8").splitlines():
        file, line, start, end, *cells = row.split("\t")
        yield Place(file, int(line), int(start), int(end)), cells


def _judged_moves(data: Path) -> Iterator[tuple[Place, str, str]]:
    """Verdicts on other rules' rewrites. They count where a move here gives the same words."""
    lines = (data / "judged_moves" / "moves.jsonl").read_text(encoding="utf-8").splitlines()
    # Those rules left a dash before a list's colon, a fault that a digest does not show.
    rows = [row for row in map(json.loads, lines) if "—:" not in row["after"]]
    for file in training_files(data):
        own = paragraphs(data, file)
        for row in (row for row in rows if row["file"].partition(".")[0] == file):
            if found := next((each for each in own if row["before"] in each.text), None):
                start = found.text.index(row["before"])
                yield found.place(start, start + len(row["before"])), row["after"], row["verdict"]
