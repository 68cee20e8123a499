"""Apply operations to stored blocks, and move their analysis along with the text."""

from dataclasses import replace

from editor.history.carrying import INSIDE, NEARBY, TOUCHING, Place, carry
from editor.history.descriptions import describe
from editor.history.ordering import Order
from editor.history.steps import Formatting, MeasuredJoin, Step, invert, keys_of, perform
from editor.history.totals import count_text
from editor.models import Block, Document
from editor.workspace import BATCH, Workspace
from simplifier.formats import limits
from simplifier.formats.blocks import Block as Content
from simplifier.formats.operations import Restyle, Split

REACH = {"sentences": NEARBY, "kept": INSIDE}
MANY_BREAKS = 50
"""With more splits and joins, analysing their blocks afresh is cheaper than carrying each span."""


class PendingRevision(Workspace):
    """The next revision in the making."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.number = document.revision + 1
        self.inverse: list[Step] = []
        self.changes: list[dict[str, str]] = []
        self.previous: dict[str, str] = {}  # The text that each changed block had.

    def apply(self, steps: list[Step]) -> None:
        self.fetch(keys := keys_of(steps))
        live = [row for key in keys if (row := self.blocks.get(key)) and not row.removed]
        contents: dict[str, Content | None] = {row.key: row.content for row in live}
        breaks = [step for step in steps if isinstance(step, Split | MeasuredJoin)]
        order = Order(self, live) if breaks and live else None
        if len(breaks) > MANY_BREAKS:
            self._forget_analysis(keys_of(breaks) & contents.keys())
        for step in steps:
            before, results = contents.get(step.block), perform(step, contents)
            contents |= results
            if order and isinstance(step, Split):
                order.insert(step.new, step.block)
                self._insert(step.new, self.blocks[step.block])
            elif order and isinstance(step, MeasuredJoin):
                order.remove(step.next, step.block)
                self._remove(self.blocks[step.next], self.blocks[step.block])
            if isinstance(step, Restyle):
                self.blocks[step.block].basis = ""  # What is checked depends on its kind.
            if not isinstance(step, Formatting):
                self._carry_analysis(step, [self.blocks[key] for key in results])
            if before and (after := results[step.block]):
                self.inverse.append(invert(step, before.text))
                self.changes += describe(step, before, after)
        self.inverse.reverse()
        self._write(contents)
        if order:
            order.store()
        Block.objects.bulk_create([row for row in self.blocks.values() if not row.pk], BATCH)
        texts = [self.blocks[key].text for key in self.previous]
        count_text(self.document, self.previous.values(), texts)

    def _write(self, contents: dict[str, Content | None]) -> None:
        for key, content in sorted(contents.items()):
            row = self.blocks[key]
            self.previous[key] = row.text
            if not row.revision:
                row.original = row.content.to_json()
            row.content = content or replace(row.content, text="", marks=(), objects=())
            row.revision = self.number

    def _insert(self, key: str, previous: Block) -> None:
        """Add a new block, or bring back one that was removed."""
        if key not in self.blocks:
            self.document.block_count += 1
            limits.check_count(self.document.block_count, 2 * limits.MAX_BLOCKS, "paragraphs")
            place = {"document": self.document, "position": previous.position}
            self.add(Block(key=key, revision=self.number, **place))
        row = self.blocks[key]
        row.removed, row.basis, row.context = False, previous.basis, previous.context

    def _remove(self, row: Block, previous: Block) -> None:
        if row.basis != previous.basis:
            previous.basis = ""
        row.removed = True

    def _forget_analysis(self, keys: set[str]) -> None:
        for key in keys:
            self.flags[key] = []
            for field in set(Block.SPANS) - {"kept", "spared"}:
                setattr(self.blocks[key], field, [])

    def _carry_analysis(self, step: Step, rows: list[Block]) -> None:
        for field in Block.SPANS:
            entries: dict[str, list[list[object]]] = {row.key: [] for row in rows}
            for row in rows:
                for start, end, *rest in getattr(row, field):
                    if to := carry(Place(row.key, start, end), [step], REACH.get(field, TOUCHING)):
                        entries[to.block].append([to.start, to.end, *rest])
            for row in rows:
                setattr(row, field, entries[row.key])
        flags = [(row.key, flag) for row in rows for flag in self.flags[row.key]]
        self.flags.update({row.key: [] for row in rows})
        for key, flag in flags:
            start, end = flag.extent
            if to := carry(Place(key, start, end), [step]):
                flag.start, flag.end = flag.start + to.start - start, flag.end + to.start - start
                self.flags[to.block].append(flag)
