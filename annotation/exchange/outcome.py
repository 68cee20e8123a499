"""What an import did."""

from dataclasses import dataclass, field

from annotation.models import Study


@dataclass
class Outcome:
    """Counts of single votes, labels and proposals. ``skipped`` and ``withdrawn`` count rows."""

    added: int = 0
    changed: int = 0
    unchanged: int = 0
    outranked: int = 0
    skipped: int = 0
    withdrawn: int = 0
    studies: list[Study] = field(default_factory=list)

    def __str__(self) -> str:
        others = {
            "Labels left out, because there are answers or rulings here": self.outranked,
            "Rejected or repeated rows skipped": self.skipped,
            "Earlier answers taken out, because they are now rejected": self.withdrawn,
        }
        return (
            f"Votes and labels added: {self.added:,}. Changed: {self.changed:,}. "
            f"Already there: {self.unchanged:,}."
        ) + "".join(f" {what}: {count:,}." for what, count in others.items() if count)

    def count(self, stored: object, given: object) -> bool:
        """Return whether ``given`` needs storing."""
        self.added += stored is None
        self.changed += stored is not None and stored != given
        self.unchanged += stored == given
        return stored != given
