"""Edit documents as an editor would, by naming words or at random."""

from collections.abc import Iterator

from simplifier.formats.blocks import OBJECT, Block, Mark
from simplifier.formats.comments import Anchor
from simplifier.formats.composition import apply_operations
from simplifier.formats.files import read, write
from simplifier.formats.marking import outside
from simplifier.formats.operations import Join, Restyle, Rewrite, SetMark, Split, edit_block
from simplifier.text.edits import Edit

PLAIN = ["get", " the ", " ", "", "é💊", ". A"]
AWKWARD = [
    *PLAIN,
    *("*", "_", "**a**", "`", "[a](b)", "[", "]", "!", "(", "<b>", "<", ">", "&amp;", "&", "\\"),
    *("|", "# ", "- ", "1. ", "---", "=", "~~", "{{x}}", '"', "\n", "\t", "    ", "\x00", ":"),
]
SHAPES = [
    *(("paragraph",), ("quote",), ("heading", 1), ("heading", 3)),
    *(("item", level, ordered) for level in (1, 1, 2) for ordered in (False, True)),
]
MARKS = ["strong", "strong", "emphasis", "link", "link", "underline", "strike", "subscript"]


class Editing:
    """A document with the operations made so far. Each method works on the first match."""

    def __init__(self, name, data):
        self.name, self.data = name, data.encode() if isinstance(data, str) else data
        self.blocks = list(read(name, self.data).blocks)
        self.operations = []

    @property
    def texts(self):
        return [block.text for block in self.blocks]

    def do(self, operation):
        self.blocks = apply_operations(self.blocks, [operation])
        self.operations.append(operation)
        return self

    def _find(self, words):
        block = next(block for block in self.blocks if words in block.text)
        return block, block.text.index(words)

    def replace(self, old, new):
        block, start = self._find(old)
        return self.do(Rewrite(block.id, (Edit(start, start + len(old), new),)))

    def type_after(self, words, new):
        block, start = self._find(words)
        return self.do(Rewrite(block.id, (Edit(start + len(words), start + len(words), new),)))

    def split_after(self, words):
        block, start = self._find(words)
        return self.do(Split(block.id, start + len(words), f"n{len(self.operations)}"))

    def join_at(self, words):
        block, _ = self._find(words)
        return self.do(Join(self.blocks[self.blocks.index(block) - 1].id, block.id))

    def restyle(self, words, kind, level=0, ordered=False):
        return self.do(Restyle(self._find(words)[0].id, kind, level, ordered))

    def mark(self, words, kind, on=True, href=""):
        block, start = self._find(words)
        return self.do(SetMark(block.id, start, start + len(words), kind, on, href))

    def anchor(self, words):
        block, start = self._find(words)
        return Anchor(block.id, start, block.id, start + len(words))

    def _somewhere(self, random):
        """An editable block's index, and an offset. They are often edited ones, and edges."""
        editable = [index for index, block in enumerate(self.blocks) if block.editable]
        touched = [
            i for i in editable if any(self.blocks[i].id == o.block for o in self.operations)
        ]
        index = random.choice(touched if touched and random.random() < 0.6 else editable)
        block = self.blocks[index]
        edges = [0, len(block.text), *(at for m in block.marks for at in (m.start, m.end))]
        start = (
            random.choice(edges) if random.random() < 0.4 else random.randint(0, len(block.text))
        )
        return index, start

    def restructure_at_random(self, random):
        """Restyle a block, or mark some of its text."""
        index, start = self._somewhere(random)
        block, roll = self.blocks[index], random.random()
        if roll < 0.45 and block.splittable:
            return self.do(Restyle(block.id, *random.choice(SHAPES)))
        end = min(start + random.choice([1, 4, 12, 200]), len(block.text))
        kind, on = random.choice(MARKS), random.random() < 0.6
        href = "https://example.org/new?a=1&b#c" if kind == "link" and on else ""
        return self.do(SetMark(block.id, start, end, kind, on, href))

    def at_random(self, random, typed):
        """Make one operation, and return those that undo it."""
        index, start = self._somewhere(random)
        block, roll = self.blocks[index], random.random()
        if roll < 0.2 and block.splittable:
            self.do(Split(block.id, start, new := f"n{len(self.operations)}"))
            return [Join(block.id, new)]
        if roll < 0.45 and block.joinable:
            first = self.blocks[index - 1]
            self.do(Join(first.id, block.id))
            return [Split(first.id, len(first.text), block.id), Restyle(block.id, *block.shape)]
        old = block.text[start : start + random.choice([0, 0, 1, 4, 12, 200])].partition(OBJECT)[0]
        new = random.choice(typed)
        self.do(Rewrite(block.id, (Edit(start, start + len(old), new),)))
        undo = Rewrite(block.id, (Edit(start, start + len(new), old),))
        return [undo, *restoring_marks(edit_block(self.blocks[index], undo.edits), block)]

    def export(self, **options):
        return write(self.name, self.data, self.operations, **options)

    def exported_text(self):
        return self.export().data.decode()


def restoring_marks(now: Block, wanted: Block) -> list[SetMark]:
    """The operations that give a block the marks of another with the same text.

    They undo a mark, and finish undoing an edit that deleted bold or linked text.
    """
    return [
        SetMark(now.id, mark.start, mark.end, mark.kind, on, mark.href if on else "")
        for on, block, other in ((False, now, wanted), (True, wanted, now))
        for mark in _only_in(block, other)
    ]


def _only_in(block: Block, other: Block) -> Iterator[Mark]:
    shared = set(block.marks) & set(other.marks)
    covers = [mark for mark in other.marks if mark not in shared]
    for mark in block.marks:
        pieces = [] if mark in shared else [mark]
        for cover in covers:
            if (cover.kind, cover.href) == (mark.kind, mark.href):
                pieces = [p for piece in pieces for p in outside(piece, cover.start, cover.end)]
        yield from pieces
