"""Changes of meaning that need no model: the facts of two wordings, lined up.

A fact has *firm* signs, such as "not", and *loose* ones that may stand for it, such as "fail". A
change is reported when a firm sign comes or goes and nothing on the other side accounts for it.
"""

from simplifier.text.meaning.alignment import changed_passages
from simplifier.text.meaning.amounts import amount_changes
from simplifier.text.meaning.duties import duty_changes
from simplifier.text.meaning.limits import limit_changes
from simplifier.text.meaning.negation import negation_changes
from simplifier.text.meaning.scope import scope_changes
from simplifier.text.meaning.terms import conjunction_changes, name_changes, opposite_changes, swaps
from simplifier.text.meaning.wording import Change, Wording, quoted

FACTS = {
    "amount": amount_changes,
    "duty": duty_changes,
    "negation": negation_changes,
    "limit": limit_changes,
    "scope": scope_changes,
    "name": name_changes,
    "opposite": opposite_changes,
    "conjunction": conjunction_changes,
    "swap": swaps,
}


def meaning_warnings(before: str, after: str) -> list[str]:
    """Name the facts that differ between two texts. None does not mean that they say the same."""
    changes = (
        change for old, new in changed_passages(before, after) for change in fact_changes(old, new)
    )
    return list(dict.fromkeys(change.message for change in changes))


def fact_changes(old: Wording, new: Wording) -> list[Change]:
    """Compare a passage with what it became. Either may be empty."""
    found = {message: kind for kind, compare in FACTS.items() for message in compare(old, new)}
    if found and not new.words:
        found = {f"This leaves out {quoted(old.text)}.": "omission"}
    elif found and not old.words:
        found = {f"This adds {quoted(new.text)}.": "addition"}
    return [Change(kind, message, old.source, new.source) for message, kind in found.items()]
