"""What a revision did, in words for the history and the change log."""

from collections import Counter
from collections.abc import Sequence

from editor.history.differences import change, changes
from editor.history.steps import MeasuredJoin, Step
from editor.models import Decision
from simplifier.formats.blocks import Block as Content
from simplifier.formats.operations import Restyle, Rewrite, SetMark, Split

BREAK = "¶"
LONGEST_QUOTE = 40
MARKS = {"strong": "bold", "emphasis": "italic", "strike": "struck out", "link": "linked"}
MARKS |= {"underline": "underlined", "quotation": "quoted"}


def describe(step: Step, before: Content, after: Content) -> list[dict[str, str]]:
    """A change of formatting has the same text on both sides, and its name under ``format``."""
    key = step.block
    match step:
        case Rewrite():
            return changes(key, before.text, after.text)
        case Split():
            return [change(key, before.text, step.at, step.at, "", BREAK)]
        case MeasuredJoin():
            return [change(key, after.text, step.at, step.at, BREAK, "")]
        case Restyle():
            start, end, name = 0, len(after.text), _shape(after)
        case SetMark():
            start, end = step.start, step.end
            name = ("" if step.on else "not ") + MARKS.get(step.kind, step.kind)
    words = after.text[start:end]
    described = change(key, after.text, start, end, words, words) | {"format": name}
    return [] if before == after else [described]


def _shape(content: Content) -> str:
    if content.kind == "heading":
        return f"a level {content.level} heading"
    if content.kind == "item":
        depth = f" at level {content.level}" if content.level > 1 else ""
        return f"a {'numbered' if content.ordered else 'bulleted'} item{depth}"
    return f"a {content.kind}"


def summarize(decisions: Sequence[Decision], changes: Sequence[dict[str, str]]) -> str:
    kinds = Counter(decision.kind for decision in decisions)
    if kinds[Decision.Kind.UNDO]:
        return "Undid a change" if changes else "Undid a decision"
    if len(decisions) == kinds[Decision.Kind.KEEP] == 1:
        where = " everywhere" if decisions[0].everywhere else ""
        return f"Kept {_quote(decisions[0].text)}{where}" + (", and edited" if changes else "")
    if len(decisions) == 1:
        return f"Changed {_quote(decisions[0].text)} to {_quote(decisions[0].wording)}"
    if decisions:
        return f"{'Changed' if changes else 'Kept'} {len(decisions):,} words"
    if len(changes) != 1:
        return f"Edited {len(changes):,} places" if changes else "Changed nothing"
    if name := changes[0].get("format"):
        return f"Made {_quote(words) if (words := changes[0]['after']) else 'a line'} {name}"
    before, after = changes[0]["before"].strip(), changes[0]["after"].strip()
    if before and after:
        return f"Changed {_quote(before)} to {_quote(after)}"
    if before or after:
        return f"Deleted {_quote(before)}" if before else f"Added {_quote(after)}"
    return "Changed the spacing"


def _quote(text: str) -> str:
    return f"“{text}”" if len(text) <= LONGEST_QUOTE else f"“{text[:LONGEST_QUOTE]}…”"
