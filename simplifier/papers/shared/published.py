"""Put a paper's figures beside ours."""

from collections.abc import Mapping, Sequence

from simplifier.datasets.report import Figure


def beside(
    ours: Mapping[str, Mapping[str, Figure]], published: Mapping[str, Sequence[Figure]]
) -> dict[str, dict[str, Figure]]:
    """Follow each column with the paper's. A row that the paper lacks has ``None`` there."""
    rows: dict[str, dict[str, Figure]] = {}
    for system, figures in ours.items():
        rows[system] = {}
        theirs = published.get(system, [None] * len(figures))
        for (column, figure), their_figure in zip(figures.items(), theirs, strict=True):
            rows[system] |= {column: figure, f"{column} (paper)": their_figure}
    return rows
