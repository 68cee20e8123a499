"""Warn of edits that change what a sentence commits its writer to."""

import re
from collections import Counter

NUMBER_WORDS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen twenty""".split()
OTHER_NUMBERS = """thirty forty fifty sixty seventy eighty ninety hundred thousand million
    billion half twice dozen""".split()
NUMBER = re.compile(rf"\d+(?:[.,:/]\d+)*|\b(?:{'|'.join(NUMBER_WORDS + OTHER_NUMBERS)})\b")
NEGATION = re.compile(r"\b(?:no|not|never|none|nothing|nobody|neither|nor|without|cannot)\b|n't\b")
MODALS = (
    re.compile(r"\b(?:must(?:n't)?|shall|(?:required|obliged|obligated|ha(?:ve|s|d)|needs?) to)\b"),
    re.compile(r"\b(?:should(?:n't)?|ought)\b"),
    re.compile(r"\b(?:may|might|can(?:not|'t)?|could(?:n't)?|(?:allowed|permitted|able) to)\b"),
)


def meaning_warnings(before: str, after: str) -> list[str]:
    """Say whether a number, a negation or an obligation differs between two wordings."""
    before, after = (text.lower().replace("’", "'") for text in (before, after))
    checks = (
        (_numbers, "This changes a number."),
        (_negations, "This adds or removes a negation, such as “not”."),
        (_modals, "This changes what someone must, should or may do."),
    )
    return [warning for read, warning in checks if read(before) != read(after)]


def _numbers(text: str) -> Counter[str]:
    return Counter(
        str(NUMBER_WORDS.index(number)) if number in NUMBER_WORDS else number.replace(",", "")
        for number in NUMBER.findall(text)
    )


def _negations(text: str) -> int:
    return len(NEGATION.findall(text))


def _modals(text: str) -> list[int]:
    return [len(modal.findall(text)) for modal in MODALS]
