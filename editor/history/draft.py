"""Apply operations to stored blocks, and move their analysis along with the text."""

from collections.abc import Iterable
from dataclasses import replace

from django.db.models import F

from editor.history import differences
from editor.history.carrying import INSIDE, NEARBY, TOUCHING, Place, carry
from editor.history.steps import MeasuredJoin, Step, invert, keys_of, perform
from editor.models import Block, Document
from editor.models.blocks import GAP
from editor.workspace import Workspace
from simplifier.errors import InputError
from simplifier.formats import limits
from simplifier.formats.operations import Rewrite, Split
from simplifier.text.readability import WORD

REACH = {"sentences": NEARBY, "kept": INSIDE}
STRIDE = 2**16
PARAGRAPH = "¶"


class Draft(Workspace):
    """The next revision in the making."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.number = document.revision + 1
        self.inverse: list[Step] = []
        self.changes: list[dict[str, str]] = []
        self.previous: dict[str, str] = {}  # The text that each changed block had.

    def apply(self, steps: list[Step]) -> None:
        self.fetch(keys_of(steps))
        for step in steps:
            self._apply(step)
        self.inverse.reverse()
        count_text(
            self.document, self.previous.values(), [self.blocks[k].text for k in self.previous]
        )

    def _apply(self, step: Step) -> None:
        rows = [self.blocks[key] for key in keys_of([step]) if key in self.blocks]
        results = perform(step, {row.key: row.content for row in rows if not row.removed})
        first = self.blocks[step.block]
        text = first.text
        if isinstance(step, Split):
            self._insert(step.new, first)
        elif isinstance(step, MeasuredJoin):
            self._remove(self.blocks[step.next], first)
        for key, content in results.items():
            row = self.blocks[key]
            self.previous.setdefault(key, row.text)
            if not row.revision:
                row.original = row.content.to_json()
            row.content = content or replace(row.content, text="", marks=(), objects=())
            row.revision = self.number
        self._carry_analysis(step, [self.blocks[key] for key in results])
        self.inverse.append(invert(step, text))
        self.changes += _describe(step, text, first.text)

    def _insert(self, key: str, previous: Block) -> None:
        """Put a new block, or one that was removed, right behind another.

        This and ``_remove`` write at once, since they ask the database for neighbours.
        """
        later = self.document.blocks.filter(position__gt=previous.position).order_by("position")
        following = later.values_list("position", flat=True).first()
        room = following - previous.position if following else GAP
        if room < 2:
            later.update(position=F("position") + GAP)
            for row in self.blocks.values():
                row.position += GAP * (row.position > previous.position)
            room = GAP
        position = previous.position + min(room // 2, STRIDE)
        if key not in self.blocks:
            self.document.block_count += 1
            limits.check_count(self.document.block_count, 2 * limits.MAX_BLOCKS, "paragraphs")
            self.add(self.document.blocks.create(key=key, position=position, revision=self.number))
        row = self.blocks[key]
        row.position, row.removed = position, False
        row.basis, row.context = previous.basis, previous.context
        row.save(update_fields=["position", "removed"])
        self._announce_next(row)

    def _remove(self, row: Block, previous: Block) -> None:
        if self._next(previous) != [row]:
            raise InputError(f"The block {row.key} does not follow {previous.key}.")
        if row.basis != previous.basis:
            previous.basis = ""
        row.removed = True
        row.save(update_fields=["removed"])
        self._announce_next(row)

    def _next(self, row: Block) -> list[Block]:
        later = self.document.blocks.filter(removed=False, position__gt=row.position)
        return self.load(later.order_by("position")[:1])

    def _announce_next(self, row: Block) -> None:
        """Clients place a block by the one before it, which for this one has changed."""
        self.announced.update(block.key for block in self._next(row))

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


def count_text(document: Document, removed: Iterable[str], added: Iterable[str]) -> None:
    """Keep the document's totals in step with its text, and within the limits."""
    words = characters = 0
    for sign, texts in ((-1, removed), (1, added)):
        for text in texts:
            words += sign * len(WORD.findall(text))
            characters += sign * len(text)
    if characters > 0:
        limits.check_count(document.words + words, limits.MAX_WORDS, "words")
        limits.check_count(document.characters + characters, limits.MAX_CHARACTERS, "characters")
    document.words += words
    document.characters += characters


def _describe(step: Step, before: str, after: str) -> list[dict[str, str]]:
    if isinstance(step, Rewrite):
        return differences.changes(step.block, before, after)
    whole = before if isinstance(step, Split) else after
    broken = whole[: step.at] + PARAGRAPH + whole[step.at :]
    was, now = (whole, broken) if isinstance(step, Split) else (broken, whole)
    return differences.changes(step.block, was, now)
