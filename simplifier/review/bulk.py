"""Which suggestions may be applied together, without a look at each."""

from collections.abc import Iterable

from simplifier.findings import CONFIDENT, Finding
from simplifier.text.readability import WORD

NEAR = 4
"""Two swaps with fewer words between them must not give the same wording: "change or change"."""


def together(text: str, findings: Iterable[Finding], least: float = CONFIDENT) -> list[Finding]:
    """Of one block's findings, those whose first suggestion is sure enough, in reading order.

    Of two that clash, the one that starts first is taken, or else the longer.
    """
    sure = [
        finding
        for finding in findings
        if finding.suggestions
        and finding.suggestions[0].bulk
        and finding.suggestions[0].confidence >= least
    ]
    chosen: list[Finding] = []
    for finding in sorted(sure, key=lambda finding: (finding.start, -finding.end)):
        if not any(_clash(text, earlier, finding) for earlier in chosen[-NEAR:]):
            chosen.append(finding)
    return chosen


def _clash(text: str, earlier: Finding, later: Finding) -> bool:
    first, second = earlier.suggestions[0], later.suggestions[0]
    if max(earlier.end, first.edits[-1].end) > min(later.start, second.edits[0].start):
        return True
    between = text[earlier.end : later.start]
    merged = (
        first.text.lower() == second.text.lower() and earlier.text.lower() != later.text.lower()
    )
    return merged and len(WORD.findall(between)) < NEAR and "." not in between
