"""What a check is given, and what it gives back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from simplifier.audiences import THRESHOLDS
from simplifier.findings import Finding
from simplifier.formats.blocks import Block
from simplifier.text.dialect import Dialect
from simplifier.text.tokens import Sentence, Target


@dataclass(frozen=True)
class Passage:
    """Some or all of a block's sentences. Their offsets index the block's text.

    ``facts`` is what this check's survey said of the block. ``words`` are the sentences' words
    and known phrases, each with its difficulty, which is too much from ``threshold``.
    """

    block: Block
    sentences: Sequence[Sentence]
    facts: Any = None
    dialect: Dialect = "en-US"
    words: Sequence[tuple[Target, float]] = ()
    threshold: float = THRESHOLDS["general"]


Check = Callable[[Sequence[Passage]], Iterable[Iterable[Finding]]]
"""Gives each passage's findings. Each lies within one sentence, and they do not overlap.

The review sets a finding's ``kind`` and ``locked``.
"""

Survey = Callable[[Sequence[Block], Mapping[str, str]], Mapping[str, Any]]
"""Reads all of a document's blocks, with no model, beside the glossary's definitions by term.

It gives, by block id, what the check must know of the rest of the document: JSON values with no
offsets. It runs after every edit, and a block is checked again when its facts change. So it is
quick, and its facts are few and coarse.
"""
