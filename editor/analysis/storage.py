"""Store a worker's results in a document that may have moved on since the worker read it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from editor.analysis.examination import Result
from editor.analysis.keeps import Keeps
from editor.analysis.statistics import exchange, tally
from editor.analysis.words import overlapping
from editor.history.carrying import NEARBY, Place, carry
from editor.history.steps import Step, read_steps
from editor.models import Document
from editor.workspace import Workspace
from simplifier.site.models import Job


def store(document: Document, revision: int, results: Mapping[str, Result], job: Job) -> None:
    """Store what was found at ``revision``. The caller holds the document."""
    newer = document.revisions.filter(number__gt=revision).values_list("operations", flat=True)
    carried = _carry(results, [step for operations in newer for step in read_steps(operations)])
    workspace, keeps = Workspace(document), Keeps.of(document)
    workspace.fetch(carried)
    for key, block in workspace.blocks.items():
        result = carried[key]
        # Whatever changes a block, or the options, takes the block away from its job.
        is_ours = block.job_id == job.pk
        if not block.pending or not (is_ours or result.basis == block.basis or not block.basis):
            continue  # A later job got there first, or will go through all of it.
        workspace.flags[key] = flags = result.merge_into(block, workspace.flags[key])
        keeps.apply(block, flags)
        if (original := result.original_tally) is not None:
            document.original_tally = exchange(
                document.original_tally, block.original_tally, original
            )
            block.original_tally = original
        if is_ours:
            counts = tally(block.sentences, block.words, flags)
            document.tally = exchange(document.tally, block.tally, counts)
            block.tally, block.pending, block.job = counts, block.context != result.context, None
    workspace.save()


def _carry(results: Mapping[str, Result], steps: Sequence[Step]) -> Mapping[str, Result]:
    """Keep each sentence that no step came near, and move what it holds along with it."""
    if not steps:
        return results
    carried: dict[str, Result] = defaultdict(Result)
    for key, result in results.items():
        carried[key].basis, carried[key].context = result.basis, result.context
        carried[key].original_tally = result.original_tally
        moves = {s[0]: carry(Place(key, *s[:2]), steps, NEARBY) for s in result.sentences}
        for name in ("sentences", "words"):
            for start, end, *rest in getattr(result, name):
                sentence = overlapping(result.sentences, start, end)
                if sentence and (to := moves[sentence[0]]):
                    shift, carried[to.block].basis = to.start - sentence[0], result.basis
                    getattr(carried[to.block], name).append([start + shift, end + shift, *rest])
        for flag in result.flags:
            sentence = overlapping(result.sentences, flag.start, flag.end)
            start, end = flag.extent
            if (not sentence or moves[sentence[0]]) and (
                to := carry(Place(key, start, end), steps)
            ):
                flag.start, flag.end = flag.start + to.start - start, flag.end + to.start - start
                carried[to.block].flags.append(flag)
    for result in carried.values():
        result.sentences.sort()
    return carried
