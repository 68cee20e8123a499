"""Fit a save to the revisions that were made since its base."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from editor.decisions import Choice
from editor.history.carrying import INSIDE, Overlap, Place, caret_after, carry, transform
from editor.history.steps import Step, keys_of, read_steps
from editor.models import Document
from simplifier.errors import InputError
from simplifier.site.http.errors import Conflict
from simplifier.site.models import User


class Behind(Conflict):
    """The client asked to carry its save over newer revisions itself."""

    code = "behind"


class Clash(NamedTuple):
    """Where two people's wordings stand side by side, in the text after a save."""

    place: Place
    versions: Sequence[str]


@dataclass(frozen=True)
class Save:
    """``steps`` are against revision ``base`` plus what the same ``client`` has saved since."""

    base: int
    key: str
    client: str = ""
    steps: Sequence[Step] = ()
    choices: Sequence[Choice] = ()
    carry: bool = True
    clashes: Sequence[Clash] = ()


def rebase(document: Document, author: User, save: Save) -> tuple[list[Step], list[Choice]]:
    """Return the save's steps and choices against the present text."""
    if save.base > document.revision:
        raise Conflict(f"The document has no revision {save.base}. Load it again.")
    if save.base == document.revision:
        return list(save.steps), list(save.choices)
    unseen, caret = _unseen(document, author, save)
    places = [c.place for c in save.choices if c.place] + [c.place for c in save.clashes]
    if not save.carry and keys_of(unseen) & (keys_of(save.steps) | {p.block for p in places}):
        raise Behind("These blocks have newer revisions. Take those in, then save again.")
    try:
        steps, _ = transform(save.steps, unseen, caret)
    except Overlap:
        raise Conflict(
            "The same words were changed elsewhere meanwhile. Choose which version to keep.",
            {
                "blocks": sorted(keys_of(save.steps) & keys_of(unseen)),
                "revision": document.revision,
            },
        ) from None
    return steps, list(_carry_choices(save.choices, unseen))


def _unseen(document: Document, author: User, save: Save) -> tuple[list[Step], Place | None]:
    """What others have saved since the base, as steps against the text that this client has.

    With them comes the place in that text where the client last typed.
    """
    unseen: list[Step] = []
    caret = None
    newer = document.revisions.filter(number__gte=save.base)
    for revision in newer.defer("inverse", "snapshot", "changes"):
        own = bool(save.client) and (revision.client, revision.author_id) == (
            save.client,
            author.pk,
        )
        if revision.number == save.base:
            caret = caret_after(read_steps(revision.operations[-1:])) if own else None
        elif not own:
            unseen += read_steps(revision.operations)
        elif revision.base != save.base:
            raise InputError("Change `base` only to a revision that includes all of your saves.")
        else:
            sent = read_steps(revision.submitted or revision.operations)
            unseen, caret = transform(sent, unseen, caret)[1], caret_after(sent)
    return unseen, caret


def _carry_choices(choices: Sequence[Choice], unseen: Sequence[Step]) -> Iterator[Choice]:
    """Leave out a choice about a word that someone else has since changed."""
    for choice in choices:
        if choice.place is None:
            yield choice
        elif place := carry(choice.place, unseen, INSIDE):
            yield replace(choice, place=place)
