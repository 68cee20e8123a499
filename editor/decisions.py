"""Record what editors decide about findings. It is also what retraining learns from."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from editor.analysis.words import sentence_around
from editor.documents import blocks_with
from editor.history.carrying import Place
from editor.models import Decision, Revision
from editor.workspace import BATCH, Workspace
from simplifier.checks import KINDS, WORD
from simplifier.errors import InputError
from simplifier.text.readability import WORD as ONE_WORD

Kind = Decision.Kind


@dataclass(frozen=True)
class Choice:
    """A decision as a client sends it. An undo has no place."""

    key: UUID
    kind: str
    place: Place | None = None
    wording: str = ""
    shown: list[str] | None = None
    everywhere: bool = False
    undoes: UUID | None = None
    finding: str = WORD


def record(workspace: Workspace, revision: Revision, choices: Sequence[Choice]) -> set[str]:
    """Store the choices, whose places index the workspace's text.

    Return the blocks in which a word is now kept, or kept no more.
    """
    if not choices:
        return set()
    decisions, keys = workspace.document.decisions, [choice.key for choice in choices]
    if len(set(keys)) < len(keys) or decisions.filter(key__in=keys).exists():
        raise InputError("Each decision needs an id that has not been used before.")
    workspace.fetch(choice.place.block for choice in choices if choice.place)
    affected: set[str] = set()
    made, undos = [], []
    for choice in choices:
        if choice.place:
            made.append(decision := _decision(revision, choice))
            _describe(decision, choice, choice.place, workspace)
            if choice.kind == Kind.KEEP:
                affected |= _keep(decision, choice.place, workspace)
    Decision.objects.bulk_create(made, BATCH)

    undoing = {choice.undoes: choice for choice in choices if choice.undoes}
    for undone in decisions.standing().filter(key__in=undoing):
        undos.append(_decision(revision, undoing[undone.key], undone))
        if undone.kind == Kind.KEEP:
            affected |= _release(undone, workspace)
    Decision.objects.bulk_create(undos, BATCH)
    return affected


def _decision(revision: Revision, choice: Choice, undoes: Decision | None = None) -> Decision:
    return Decision(
        document_id=revision.document_id,
        revision=revision,
        author_id=revision.author_id,
        key=choice.key,
        kind=choice.kind,
        finding=choice.finding,
        everywhere=choice.everywhere,
        undoes=undoes,
    )


def _describe(decision: Decision, choice: Choice, place: Place, workspace: Workspace) -> None:
    key, start, end = place
    block = workspace.blocks.get(key)
    if block is None or not start < end <= len(block.text):
        raise InputError(f"A decision's span, {start} to {end}, is not in a block {key}.")
    sentence = sentence_around(block, start, end)
    decision.sentence = block.text[sentence.start : sentence.end]
    decision.start, decision.end = start - sentence.start, end - sentence.start
    decision.wording = "" if choice.kind == Kind.KEEP else choice.wording
    for flag in workspace.flags[key]:
        if flag.place == (start, end, choice.finding):
            decision.shown = [suggestion["text"] for suggestion in flag.suggestions]
            decision.model_version_id = flag.model_version_id
    if choice.shown is not None:
        decision.shown = choice.shown


def _keep(decision: Decision, place: Place, workspace: Workspace) -> set[str]:
    if decision.everywhere:
        return set(blocks_with(workspace.document, decision.text))
    block = workspace.blocks[place.block]
    start, end = place.start, place.end
    # A kept sentence is held by its first word, so that it stays kept while others are changed.
    if not KINDS[decision.finding].bulk and (first := ONE_WORD.search(block.text, start, end)):
        start, end = first.span()
    block.kept = [*block.kept, [start, end, str(decision.key), decision.finding]]
    return {block.key}


def _release(decision: Decision, workspace: Workspace) -> set[str]:
    if decision.everywhere:
        return set(blocks_with(workspace.document, decision.text))
    key, released = str(decision.key), set()
    workspace.load(workspace.document.blocks.filter(kept__icontains=key))
    for block in workspace.blocks.values():
        if (rest := [entry for entry in block.kept if entry[2] != key]) != block.kept:
            block.kept = rest
            released.add(block.key)
    return released
