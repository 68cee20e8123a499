"""What is denied."""

import re
from collections.abc import Iterator

from simplifier.text.inflection import known_lemmas
from simplifier.text.meaning.wording import Wording, content, quoted, signs, stem

NEGATION = signs(r"no|not|never|none|nothing|nobody|nowhere|neither|nor|without|cannot")
IDIOM = signs(
    r"""(?:no|not)(?: to| be)? (?:\w+er|more|less) than|not (?:to )?exceed\w*|not only|or not|
    (?:but )?(?:is |are )?not limited to|without (?:limitation|delay|exception)|no matter|
    not hesitate|no\.(?= ?\d)|not later|(?:not|never) (?:forget|fail)"""
)
LOOSE = signs(
    r"""fail\w*|lack\w*|refrain\w*|avoid\w*|prohibit\w*|forbid\w*|ban(?:s|ned)?|bar(?:s|red)?|
    refus\w+|den(?:y|ies|ied|ial)|declin\w+|reject\w*|exclu\w+|exempt\w*|except\w*|unless|until|
    only|
    stop\w*|ceas\w+|end(?:s|ed)?|absen\w+|free|optional|voluntary|los[est]\w*|miss\w*|omit\w*|
    waive\w*|withh[eo]ld\w*|prevent\w*|preclud\w+|regardless|irrespective|notwithstanding|despite|
    instead|rather|other(?:wise| than)|outside|late|overdue|outstanding|arrears|wrong\w*|void|
    devoid|innocent|abstain\w*|    false|few|little|rarely|seldom|hardly|nil|zero|ignor\w+|
    breach\w*|break\w*|default\w*|forfeit\w*|
    confidential|private|secret|anonymous\w*|same|still|remain\w*|keep\w*|yet|pending|empty|vacant|
    away|off|even|solely|alone|expire\w*|contra\w+|disregard\w*|neglect\w*|negative|too|\w+less|
    at (?:the )?(?:most|least|latest)|or (?:less|fewer|more|under)|up to|maximum|minimum|
    (?:less|fewer) than|under|below|within"""
)
PREFIXED = re.compile(
    r"\b(?:un|in|im|il|ir|dis|non-?|mis|a(?=sym|typ)|ab(?=norm))([a-z]{3,})", re.I
)
NOT_PREFIXED = signs(
    r"""in(?:form|come|clu|crea|sur|side|stall|put|to|deed|vest|terest|tend|quir|cur|voice|fect)\w*|
    im(?:port|prov|pos[ei]|pact|press|part|prison|mediate|plant)\w*|under\w*|until|unit\w*|
    dis(?:clos|cuss|cover|play|charg|pos|miss|ease|count|solv|patch)\w*"""
)
DOUBLE = signs(r"not (?:be )?\w+")
FIRST = signs(r"before|first")
"""These can stand for both negations of "not without"."""
SCOPE_WORDS = 2


def negation_changes(old: Wording, new: Wording) -> Iterator[str]:
    lost, gained = _unanswered(old, new), _unanswered(new, old)
    yield from (f"This leaves out the negation in {quoted(text)}." for text in lost[:1])
    yield from (f"This adds a negation: {quoted(text)}." for text in gained[:1])


def negative_words(wording: Wording, other: Wording) -> dict[str, str]:
    """Words such as "unsafe" that the other wording lacks, each with the word that it denies."""
    return {
        found[0].lower(): found[1].lower()
        for found in PREFIXED.finditer(wording.text)
        if known_lemmas(found[1].lower())
        and not NOT_PREFIXED.match(found[0])
        and stem(found[0].lower()) not in other.stems
    }


def negations(wording: Wording) -> list[re.Match[str]]:
    idioms = {at for found in IDIOM.finditer(wording.text) for at in range(*found.span())}
    return [found for found in NEGATION.finditer(wording.text) if found.start() not in idioms]


def _unanswered(one: Wording, other: Wording) -> list[str]:
    """The negations of one wording for which the other has nothing."""
    here, there = negations(one), negations(other)
    if not here:
        return []
    spare = len(other.extra(LOOSE, one) + other.extra(IDIOM, one)) + len(negative_words(other, one))
    denied = {each for found in there for each in content(other.clause_after(found.end()))}
    scopes = [content(one.clause_after(found.end()))[:SCOPE_WORDS] for found in here]
    own = {each for scope in scopes for each in scope}
    spare += sum(
        text.split()[-1] in negative_words(one, other) for text in one.extra(DOUBLE, other)
    )
    if "without" in one.words and other.extra(FIRST, one):
        spare += 2
    # A negation whose words are new may be any of ours, reworded.
    spare += sum(
        own.isdisjoint(scope) and not (scope and scope[0] in one.stems and len(here) > 1)
        for scope in (content(other.clause_after(found.end()))[:SCOPE_WORDS] for found in there)
    )
    unanswered = [
        " ".join((found[0] + one.clause_after(found.end())).split()[:4])
        for found, scope in zip(here, scopes, strict=True)
        if denied.isdisjoint(scope) and not (found[0].lower() == "nor" and there)
        if len(here) > len(there) or not other.stems.isdisjoint(scope[:1])
    ]
    return unanswered if len(unanswered) > spare else []
