"""Store a worker's results in a document that may have moved on since the worker read it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from editor.analysis.examination import Result
from editor.analysis.rules import Rules
from editor.analysis.statistics import exchange, tally
from editor.analysis.words import overlapping
from editor.history.carrying import NEARBY, Place, carry
from editor.history.steps import Step, read_steps
from editor.models import Document
from editor.workspace import Workspace
from simplifier.site.models import Job


def store(
    document: Document, revision: int, results: Mapping[str, Result], model: str, job: Job
) -> None:
    """Store what was found at ``revision``. The caller holds the document."""
    newer = document.revisions.filter(number__gt=revision).values_list("operations", flat=True)
    carried = _carry(results, [step for operations in newer for step in read_steps(operations)])
    workspace, rules = Workspace(document), Rules.of(document)
    workspace.fetch(carried)
    for key, block in workspace.blocks.items():
        if not block.pending:  # A later job got there first.
            continue
        result = carried[key]
        workspace.flags[key] = result.merge_into(block, workspace.flags[key])
        rules.review(block, workspace.flags[key])
        if result.whole:
            block.model = model
        if (original := result.original_tally) is not None:
            document.original_tally = exchange(
                document.original_tally, block.original_tally, original
            )
            block.original_tally = original
        # Whatever changes a block, or the rules, takes the block away from its job.
        if block.job_id == job.pk:
            counts = tally(block)
            document.tally = exchange(document.tally, block.tally, counts)
            block.tally, block.pending, block.job = counts, False, None
    workspace.save()


def _carry(results: Mapping[str, Result], steps: Sequence[Step]) -> Mapping[str, Result]:
    """Keep each sentence that no step came near, and move what it holds along with it."""
    if not steps:
        return results
    carried: dict[str, Result] = defaultdict(Result)
    for key, result in results.items():
        carried[key].whole, carried[key].original_tally = result.whole, result.original_tally
        moves = {s[0]: carry(Place(key, *s), steps, NEARBY) for s in result.sentences}
        for name in ("sentences", "passives", "words"):
            for start, end, *rest in getattr(result, name):
                sentence = overlapping(result.sentences, start, end)
                if sentence and (to := moves[sentence[0]]):
                    shift = to.start - sentence[0]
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
