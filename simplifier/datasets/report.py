"""The tables that evaluations return."""

from dataclasses import dataclass

Figure = float | int | str | None


@dataclass(frozen=True)
class Table:
    """``rows`` maps a system's name to its figures by column. ``None`` is undefined."""

    title: str
    rows: dict[str, dict[str, Figure]]
    note: str = ""
