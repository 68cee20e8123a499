"""What a block's review must know of the rest of its document."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Context:
    """It holds no offsets, so it stays true through most edits, and can be stored as JSON.

    ``defined_terms`` are those that the block uses. ``facts`` are each check's own, by kind.
    """

    continued_quotation: bool = False
    unfinished_quotation: bool = False
    defined_terms: Sequence[str] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)

    def to_json(self) -> dict[str, Any]:
        """``Context(**json)`` is the inverse."""
        return {name: value for name, value in vars(self).items() if value}
