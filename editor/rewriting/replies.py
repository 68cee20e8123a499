"""A language model's reply as small edits. It is only text, and it is trusted in nothing."""

import re
from collections import Counter
from collections.abc import Iterator

from editor.history.differences import segments
from editor.models import Rule
from editor.rewriting.passages import Selection
from simplifier.errors import ModelError
from simplifier.formats.blocks import OBJECT, printable
from simplifier.text.edits import Edit, Span, apply_edits
from simplifier.text.fitting import fit
from simplifier.text.phrases import inflect_like, phrases

MOST_GROWTH = 3
THOUGHTS = re.compile(r"\A.*</think>", re.DOTALL)
PREFACE = re.compile(r"\A[^\n]{0,80}\b(?:rewrit\w+|version|plain English)\b[^\n]{0,80}:\s*\n", re.I)
WRAPPING = re.compile(r"```\w*\n(.*)```|[\"“]([^\"“”]*)[\"”]", re.DOTALL)
ITEM = re.compile(r"^\s*(?:[-*•]|\d+[.)]) ", re.MULTILINE)
TYPED = str.maketrans("‘’“”\n\t\xa0", "''\"\"   ")
"""Models type plain quotation marks and spaces, whatever they were given."""


def edits_from(reply: str, selection: Selection) -> list[Edit]:
    """The edits to the block, or a ``ModelError`` if the reply breaks a rule."""
    new = _with_objects(_running_text(reply, selection.text), selection)
    new = _with_fixed_text(new, selection)
    new = _by_the_glossary(new, selection)
    return list(_differences(selection.text, new, selection.span.start))


def _running_text(reply: str, old: str) -> str:
    reply = PREFACE.sub("", THOUGHTS.sub("", reply).strip()).strip()
    if (wrapped := WRAPPING.fullmatch(reply)) and not WRAPPING.fullmatch(old):
        reply = wrapped[1] or wrapped[2] or ""
    if len(ITEM.findall(reply)) > len(ITEM.findall(old)):
        raise _refusal("is a list, not running text")
    if "**" not in old:
        reply = reply.replace("**", "")
    if not (reply := " ".join(printable(reply).replace(OBJECT, " ").split())):
        raise _refusal("is empty")
    if len(reply) > MOST_GROWTH * len(old) + 100:
        raise _refusal("is far longer than the passage")
    return reply


def _with_objects(new: str, selection: Selection) -> str:
    found = [marker for marker in re.findall(r"\[\[\d+]]", new) if marker not in selection.text]
    if found != selection.markers:
        raise _refusal("drops or reorders an image, a note or a field")
    for marker in found:
        new = new.replace(marker, OBJECT)
    return new


def _with_fixed_text(new: str, selection: Selection) -> str:
    """Give locked text its own punctuation back. A term may gain or lose a sentence's capital."""
    old = selection.text
    for fixed, times in Counter(old[span.start : span.end] for span in selection.fixed).items():
        typed = " ".join(fixed.translate(TYPED).split())
        first = f"(?i:{re.escape(typed[:1])})"
        whole = rf"(?<!\w){first}{re.escape(typed[1:])}(?!\w)"
        uses = list(re.finditer(whole, new.translate(TYPED)))
        if len(uses) < (1 if typed[:1].isalnum() else times):
            raise _refusal(f"changes “{fixed.strip()}”, which must stay as it is")
        mended = (
            Edit(*use.span(), (use[0][0] if typed[0].isalnum() else exact[0]) + exact[1:])
            for use in uses
            if (exact := fixed.strip())
        )
        new = apply_edits(new, list(mended))
    return new


def _by_the_glossary(new: str, selection: Selection) -> str:
    """Put in the preferred wordings, and refuse a flagged term that the model brought in."""
    old, uses = selection.text, list(selection.glossary.find(new))
    had = [term for _, term in selection.glossary.find(old)]
    fixed = [old[span.start : span.end] for span in selection.fixed]
    preferred = [term.replacement for _, term in uses if term.rule == Rule.PREFER]
    spared = [span for span, _ in phrases([*fixed, *preferred]).find(new)]
    for span, term in reversed(uses):
        if any(s.start <= span.start and span.end <= s.end for s in spared) or (
            term.phrase.islower() and _is_name(new, span)
        ):
            continue
        if term.rule == Rule.PREFER:
            wording = inflect_like(term.replacement, term.phrase, new[span.start : span.end], "")
            new = apply_edits(new, fit(new, span.start, span.end, wording).edits)
        elif term.rule == Rule.FLAG and term not in had:
            raise _refusal(f"brings in “{term.phrase}”, which your glossary flags")
    return new


def _is_name(text: str, span: Span) -> bool:
    follows_a_word = text[: span.start].rstrip()[-1:].isalpha()
    return follows_a_word and text[span.start : span.end].istitle()


def _differences(old: str, new: str, at: int) -> Iterator[Edit]:
    """No edit takes in an object, so the text between two objects is compared on its own."""
    for before, after in zip(old.split(OBJECT), new.split(OBJECT), strict=True):
        for was, now in segments(before, after):
            if was.translate(TYPED) != now.translate(TYPED):
                yield Edit(at, at + len(was), now)
            at += len(was)
        at += len(OBJECT)


def _refusal(fault: str) -> ModelError:
    return ModelError(f"The language model's rewrite {fault}. Try again, or edit it yourself.")
