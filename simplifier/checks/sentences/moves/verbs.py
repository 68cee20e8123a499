"""We will A and will B. → We will A. We will also B."""

from collections.abc import Iterator

from simplifier.checks.sentences.naming import is_actor, name_again
from simplifier.checks.sentences.outline import AUXILIARIES, FINITE, MODALS, Outline
from simplifier.checks.sentences.proposals import Proposal, split
from simplifier.text.edits import Edit
from simplifier.text.tokens import Token

OPENINGS = {"and": "", "but": "But", "or": "Or"}
LINKS = frozenset({"also", "therefore", "thus", "then", "so", "further", "thereafter", "hence"})


def propose(outline: Outline) -> Iterator[Proposal]:
    for at in outline.places:
        if outline.words[at] not in OPENINGS:
            continue
        rest = outline.after_separators(at + 1)
        if rest >= outline.end:
            continue
        verb = outline.top(rest, outline.end)
        if outline.relation(verb) == "conj" and (proposal := _with_subject(outline, at, verb)):
            yield proposal


def _with_subject(outline: Outline, at: int, verb: int) -> Proposal | None:
    """Split at a conjunction, and give the verb after it the subject of the verb before."""
    earlier, group = outline.tokens[verb].head, outline.verb_group(verb)
    subject = outline.subject(earlier)
    if subject is None or outline.subject(verb) is not None or earlier > at:
        return None
    if outline.tokens[group[0]].pos not in ("VERB", "AUX") or group[0] <= at:
        return None
    if outline.children(verb, {"mark"}) or _ends_a_series(outline, earlier, verb):
        return None
    name = name_again(outline, subject, outline.verb_group(earlier)[0])
    shared = _shared_auxiliaries(outline, earlier, verb)
    if name is None or shared is None:
        return None
    if not shared and _disagrees(name, outline.tokens[group[0]]):
        return None
    return _split(outline, at, verb, subject, name, shared)


def _split(
    outline: Outline, at: int, verb: int, subject: int, name: str, shared: list[str]
) -> Proposal | None:
    earlier, group = outline.tokens[verb].head, outline.verb_group(verb)
    joiner, rest = outline.words[at], outline.after_separators(at + 1)
    # "and, if asked, will pay" takes its subject after the comma.
    place = group[0] if outline.is_separator(group[0] - 1) and group[0] > rest else rest
    if place == rest and (outline.length(rest, group[0]) > 1 or outline.words[rest] == "so"):
        return None
    also = joiner == "and" and _adds_an_act(outline, subject, earlier, verb, rest)
    extra = []
    if also and len(group) > 1 and not shared:
        end = outline.tokens[group[0]].end
        extra.append(Edit(end, end, " also"))
    elif also:
        shared = [*shared[:1], "also", *shared[1:]]
    opening = OPENINGS[joiner]
    if opening or place > rest:
        name = _uncapitalised(outline, subject, name)
    lead = " ".join([name, *shared])
    if place == rest:
        return split(outline, "verbs", joiner, at, rest, f"{opening} {lead}".strip(), *extra)
    start = outline.tokens[place].start
    return split(
        outline, "verbs", joiner, at, rest, opening, Edit(start, start, f"{lead} "), *extra
    )


def _disagrees(name: str, verb: Token) -> bool:
    plural = verb.tag == "VBP" or verb.lower in ("are", "were", "have")
    return (name == "It" and plural) or (name == "They" and verb.tag == "VBZ")


def _ends_a_series(outline: Outline, earlier: int, verb: int) -> bool:
    """Whether the conjunction is the only one for three or more verbs."""
    between = [at for at in outline.children(earlier, {"conj"}) if at < verb]
    return bool(between) and not outline.children(between[-1], {"cc"})


def _shared_auxiliaries(outline: Outline, earlier: int, verb: int) -> list[str] | None:
    """Those that the verb borrows from the earlier one. None if it cannot safely borrow."""
    tag = outline.tokens[outline.verb_group(verb)[0]].tag
    if outline.words[outline.verb_group(verb)[0]] in MODALS:
        return []
    if tag in FINITE and not _is_participle(outline, earlier, verb):
        return []
    auxiliaries = [outline.tokens[at] for at in outline.children(earlier, AUXILIARIES)]
    if outline.is_negated(earlier) or not auxiliaries:
        return None
    if not all(token.text.isalpha() for token in auxiliaries):
        return None
    if tag in ("VB", "VBP"):
        return [auxiliaries[0].text] if auxiliaries[0].tag == "MD" else None
    alike = tag == outline.tokens[earlier].tag or _is_participle(outline, earlier, verb)
    return [token.text for token in auxiliaries] if alike else None


def _is_participle(outline: Outline, earlier: int, verb: int) -> bool:
    """Whether the verb only looks finite, as "signed" does in "was read and signed"."""
    tags = outline.tokens[earlier].tag, outline.tokens[outline.verb_group(verb)[0]].tag
    return tags == ("VBN", "VBD") and outline.verb_group(verb) == [verb]


def _adds_an_act(outline: Outline, subject: int, earlier: int, verb: int, rest: int) -> bool:
    """Whether "also" is wanted: someone does one thing, and does another in the same way."""
    first, second = outline.verb_group(earlier), outline.verb_group(verb)
    return (
        (is_actor(outline, subject) or outline.tokens[subject].pos == "PROPN")
        and outline.tokens[verb].pos == "VERB"
        and (len(second) == 1 or outline.words[first[0]] == outline.words[second[0]])
        and rest == second[0]
        and outline.tokens[verb].tag != "VBN"
        and not (outline.is_negated(earlier) or outline.is_negated(verb))
        and not LINKS & set(outline.words[first[0] : earlier] + outline.words[rest : verb + 1])
    )


def _uncapitalised(outline: Outline, subject: int, name: str) -> str:
    first = outline.tokens[outline.left_edge(subject)]
    is_name = outline.tokens[subject].pos == "PROPN" and first.pos not in ("DET", "PRON")
    keeps = name == "I" or (is_name and name.startswith(first.text))
    return name if keeps else name[0].lower() + name[1:]
