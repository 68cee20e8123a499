"""A (including B) C. → A C. This includes B. An aside becomes a sentence of its own."""

from collections.abc import Iterator

from simplifier.checks.sentences.moves.including import introduce
from simplifier.checks.sentences.moves.relatives import stand_in
from simplifier.checks.sentences.naming import name_again
from simplifier.checks.sentences.outline import Outline
from simplifier.checks.sentences.proposals import Proposal, batch, capital, close, reopen
from simplifier.text.edits import Edit, Span, apply_edits

LABEL = "Give the aside its own sentence"


def propose(outline: Outline) -> Iterator[Proposal]:
    if outline.words[outline.end :] != ["."]:
        return
    for opening, closing in outline.brackets.items():
        if opening in outline.places and outline.words[closing] == ")" and closing > opening + 1:
            yield from _lifted(outline, opening + 1, closing)
    for at in outline.places:
        if not outline.is_separator(at - 1) or outline.is_separator(at):
            continue
        stop = outline.before_separators(outline.right_edge(outline.top(at, outline.end)))
        if at < stop < outline.end - 1 and outline.is_separator(stop) and stop in outline.places:
            if (outline.words[at - 1] == ",") != (outline.words[stop] == ","):
                continue
            if outline.words[at] in ("which", "who"):
                yield from _said_first(outline, at, stop)
            elif introduce(outline, at, stop):
                yield from _lifted(outline, at, stop)


def _lifted(outline: Outline, first: int, stop: int) -> Iterator[Proposal]:
    """The aside has a bracket, comma or dash on each side."""
    if not (found := _opening(outline, first, stop)):
        return
    form, start = found
    tokens = outline.tokens
    if stop + 1 == outline.end:
        bracket, last = tokens[first - 1], tokens[stop]
        edits = (
            *close(outline, first - 1),
            Edit(bracket.start, tokens[first].start, ""),
            *(Edit(e.start, e.end, e.text.lstrip()) for e in start),
            Edit(
                tokens[stop - 1].end, tokens[-1].end if _is_closed(outline, stop) else last.end, ""
            ),
        )
        yield Proposal("asides", LABEL, "aside", form, (first,), stop, batch(edits))
        return
    moved = Span(tokens[first].start, tokens[stop - 1].end)
    shifted = [Edit(e.start - moved.start, e.end - moved.start, e.text.lstrip()) for e in start]
    aside = apply_edits(outline.text(first, stop), batch(shifted))
    end = outline.sentence.end
    edits = (
        Edit(tokens[first - 2].end, tokens[stop].end, _left_behind(outline, first, stop)),
        Edit(end, end, f" {aside}" + ("" if _is_closed(outline, stop) else ".")),
    )
    yield Proposal("asides", LABEL, "aside", form, (first,), stop, edits, moved)


def _opening(outline: Outline, first: int, stop: int) -> tuple[str, list[Edit]] | None:
    """The aside's form, and the edits that make it a sentence."""
    word, verb = outline.words[first], outline.top(first, stop)
    if found := introduce(outline, first, stop):
        form, rest, opening = found
        return (form, reopen(outline, first, rest, opening)) if rest < stop else None
    if word == "which" and outline.relation(first).startswith("nsubj"):
        name = stand_in(outline, first, verb, outline.tokens[verb].head)
        return (word, reopen(outline, first, first + 1, name)) if name else None
    if word == "because":
        return word, reopen(outline, first, first, "This is")
    if outline.children(verb, {"mark"}) or any(t.tag[0] == "W" for t in outline.tokens[first:verb]):
        return None
    if word in ("or", "except", "i.e.", "i.e", "ie") or outline.tokens[first].pos == "SCONJ":
        return None
    if outline.states(first, stop) or outline.is_command(verb):
        rest = first + (word == "and")
        return "statement", reopen(outline, first, rest) if rest > first else capital(
            outline, first
        )
    return None


def _is_closed(outline: Outline, stop: int) -> bool:
    return outline.words[stop - 1].endswith((".", "!", "?"))


def _left_behind(outline: Outline, first: int, stop: int) -> str:
    """The second comma stays if it also ends an opening phrase or comes before another clause."""
    if outline.words[stop] == ")":
        return ""
    if not outline.is_spaced(stop + 1):
        return " "
    root, after = outline.sentence.root, outline.tokens[stop + 1]
    subject = outline.subject(root)
    opens = stop < (root if subject is None else outline.left_edge(subject))
    return "," if opens or after.pos == "CCONJ" or after.tag == "WDT" else ""


def _said_first(outline: Outline, at: int, stop: int) -> Iterator[Proposal]:
    """X, which A, B. → X A. It B. Nothing moves."""
    root = outline.sentence.root
    subject = outline.subject(root)
    if subject is None or outline.left_edge(subject) or outline.verb_group(root)[0] < stop:
        return
    if outline.tokens[outline.top(at, stop)].head != subject:
        return
    name = name_again(outline, subject, at)
    if name and outline.relation(at).startswith("nsubj"):
        rest = outline.after_separators(stop)
        edits = (
            *close(outline, at, ""),
            *reopen(outline, at, outline.after_separators(at + 1))[:1],
            *close(outline, rest),
            *reopen(outline, rest, rest, name),
        )
        yield Proposal("asides", LABEL, "aside", "subject", (at,), stop, batch(edits))
