"""Conditions, exceptions and hedges: the words that limit what a sentence claims."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from simplifier.text.meaning.wording import Wording, content, quoted, signs


@dataclass(frozen=True)
class Limit:
    """``clause`` says that the sign opens a clause, whose words show whether it was kept."""

    name: str
    firm: re.Pattern[str]
    loose: re.Pattern[str]
    clause: bool = False


LIMITS = (
    Limit(
        "the condition",
        signs(
            r"(?<!even )(?<!as )if|provid(?:ed|ing) that|(?:as|so) long as|in the event|"
            r"on condition"
        ),
        signs(
            r"""when\w*|where\w*|who\w*|which|that|once|should|whether|fail\w*|unless|subject to|
            cases?|event|any\w*|otherwise|(?:up)?on|with|without|for|to|after|until|must|
            need\w*|depend\w*|condition\w*|extent|\w+ing|or|appl\w+|while|those|(?:do|are) you|as"""
        ),
        clause=True,
    ),
    Limit(
        "the exception",
        signs(r"unless|except|excluding|other than|apart from|with the exception of"),
        signs(
            r"""not apply|not|cannot|no|only|but|however|without|until|otherwise|exclu\w+|
            except\w*|save|
            besides|absen\w+|subject to|else|other"""
        ),
        clause=True,
    ),
    Limit(
        "the limit",
        signs(r"(?<!not )only|solely|exclusively"),
        signs(
            r"""just|alone|sole|exclusive|unless|not|cannot|no|never|limit\w*|restrict\w*|except|
            merely|simply|must|until|provided|as long as|purely|single|reserved|subject to|
            confined"""
        ),
    ),
    Limit(
        "the hedge",
        signs(
            r"""usually|normally|generally|typically|ordinarily|often|sometimes|occasionally|rarely|
            probably|possibly|perhaps|(?<!un)likely|mostly|mainly|partly|in (?:most|some) cases"""
        ),
        signs(
            r"""not always|circumstances|instances|situations|most|some|many|may|might|can|could|
            usual|normal|general|typical|
            common\w*|main|
            frequent\w*|regular\w*|routine\w*|tend\w*|probab\w+|possib\w+|expect\w*|seldom|rare|few|
            primar\w+|principal\w*|predominant\w*|large\w*|chief\w*|part\w*|times?|chances?|risk|
            infrequent\w*|periodic\w*|maybe|potential\w*|(?:un)?likel\w+|prone|degree|extent|cases|
            majority|rule|customar\w+|lot|
            occasions?|should|anticipat\w+|presum\w+|repeated\w*"""
        ),
    ),
    Limit(
        "the time limit",
        signs(r"immediately|promptly|urgently|forthwith|without delay|straight away|right away"),
        signs(
            r"once|soon|quick\w*|now|urgen\w+|immediate|prompt|instant\w*|fast|time\w*|just|"
            r"direct\w*|next|right|straight|emergency|delay|earl\w+"
        ),
    ),
    Limit(
        "the hedge",
        signs(r"(?:endeavou?r|tr(?:y|ie)|attempt|aim|strive|effort)s? to"),
        signs(
            r"efforts?|best|seek\w*|try\w*|tried|attempt\w*|aim\w*|work\w*|goal|can|want\w*|"
            r"intend\w*|plan\w*|purpose|hope\w*|objective"
        ),
    ),
    Limit(
        "the hedge",
        signs(r"(?:at|an?|the) (?:\w+ )?(?:risk|likelihood|chance) of"),
        signs(
            r"risk\w*|likel\w+|chances?|may|might|can|could|danger\w*|possib\w+|prone|odds|"
            r"threat\w*|vulnerab\w+|suscept\w+"
        ),
    ),
    Limit(
        "the limit",
        signs(r"consecutive"),
        signs(r"row|straight|continuous\w*|running|successi\w+|break|unbroken"),
    ),
    Limit(
        "the requirement",
        signs(r"in full(?! force)"),
        signs(r"full\w*|all|whole|complete\w*|entire\w*|total\w*|everything|off"),
    ),
    Limit(
        "the requirement",
        signs(r"in writing|written(?= \w+(?:ce|nt|on|al|st)\b)"),
        signs(r"writ\w+|wrote|letters?"),
    ),
)
KEPT_SHARE = 0.3


def limit_changes(old: Wording, new: Wording) -> Iterator[str]:
    for limit in LIMITS:
        for one, other, verb in ((old, new, "leaves out"), (new, old, "adds")):
            if text := _unanswered(limit, one, other, added=one is new):
                yield f"This {verb} {limit.name} {quoted(text)}."


def _unanswered(limit: Limit, one: Wording, other: Wording, added: bool) -> str | None:
    """Plain wording often spells out with "if" what the original said with a noun."""
    here, there = (list(limit.firm.finditer(wording.text)) for wording in (one, other))
    if len(here) <= len(there):
        return None
    reworded = bool(other.extra(limit.loose, one))
    if not limit.clause:
        return None if reworded or there else here[0][0]
    fresh = len(other.stems - one.stems)
    for found in here:
        clause = re.split(r",| then ", one.clause_after(found.end()))[0]
        words = content(clause)
        kept = sum(word in other.stems for word in words)
        gone = kept < KEPT_SHARE * len(words) and fresh < len(words) / 2
        if gone or not (reworded or there or (added and limit.name == "the condition")):
            return found[0] + clause
    return None
