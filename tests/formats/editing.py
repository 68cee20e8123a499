"""Edit documents as an editor would, by naming words or at random."""

from simplifier.formats.blocks import OBJECT
from simplifier.formats.composition import apply_operations
from simplifier.formats.files import read, write
from simplifier.formats.operations import Join, Rewrite, Split
from simplifier.text.edits import Edit

PLAIN = ["get", " the ", " ", "", "é💊", ". A"]
AWKWARD = [
    *PLAIN,
    *("*", "_", "**a**", "`", "[a](b)", "[", "]", "!", "(", "<b>", "<", ">", "&amp;", "&", "\\"),
    *("|", "# ", "- ", "1. ", "---", "=", "~~", "{{x}}", '"', "\n", "\t", "    ", "\x00", ":"),
]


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

    def at_random(self, random, typed):
        """Make one operation, and return the one that undoes it."""
        editable = [index for index, block in enumerate(self.blocks) if block.editable]
        touched = [
            i for i in editable if any(self.blocks[i].id == o.block for o in self.operations)
        ]
        index = random.choice(touched if touched and random.random() < 0.6 else editable)
        block, roll = self.blocks[index], random.random()
        edges = [0, len(block.text), *(at for m in block.marks for at in (m.start, m.end))]
        start = (
            random.choice(edges) if random.random() < 0.4 else random.randint(0, len(block.text))
        )
        if roll < 0.2 and block.splittable:
            self.do(Split(block.id, start, new := f"n{len(self.operations)}"))
            return Join(block.id, new)
        if roll < 0.45 and block.joinable:
            first = self.blocks[index - 1]
            self.do(Join(first.id, block.id))
            return Split(first.id, len(first.text), block.id)
        old = block.text[start : start + random.choice([0, 0, 1, 4, 12, 200])].partition(OBJECT)[0]
        new = random.choice(typed)
        self.do(Rewrite(block.id, (Edit(start, start + len(old), new),)))
        return Rewrite(block.id, (Edit(start, start + len(new), old),))

    def export(self, **options):
        return write(self.name, self.data, self.operations, **options)

    def exported_text(self):
        return self.export().data.decode()
