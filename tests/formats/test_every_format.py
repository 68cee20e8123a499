"""What holds for every format. Each subclass runs these on its own sample."""

import json
from copy import deepcopy
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from lxml import etree

from simplifier.errors import InputError
from simplifier.formats.blocks import OBJECT, Block, styles_of
from simplifier.formats.files import read, write
from tests.formats.editing import AWKWARD, PLAIN, Editing
from tests.formats.review import review, revisions
from tests.formats.samples import SAMPLES, archive, unpack

MARKERS = {"-", *(f"{number}." for number in range(10))}


class EveryFormat:
    name = ""
    seeds = 40
    typed = AWKWARD

    @pytest.fixture
    def editing(self):
        return Editing(self.name, SAMPLES[self.name])

    def visible(self, blocks):
        """What must survive an export. These formats hold no empty paragraph or run of spaces."""
        return [
            (
                block.kind,
                block.level,
                block.cells,
                block.objects,
                block.text.split(),
            )
            for block in blocks
            if block.text.strip()
        ]

    def random_edits(self):
        for seed in range(self.seeds):
            editing, random = Editing(self.name, SAMPLES[self.name]), Random(seed)
            undo = [editing.at_random(random, self.typed) for _ in range(random.randint(1, 14))]
            yield editing, [step for steps in undo[::-1] for step in steps]

    def test_blocks_survive_json(self, editing):
        stored = json.loads(json.dumps([block.to_json() for block in editing.blocks]))
        assert [Block.from_json(block) for block in stored] == editing.blocks

    def test_every_placeholder_has_its_object(self, editing):
        assert all(block.text.count(OBJECT) == len(block.objects) for block in editing.blocks)

    def test_an_offset_leads_to_its_word_in_the_text(self, editing):
        reading = read(self.name, editing.data)
        block = next(block for block in reading.blocks if "obtain" in block.text)
        assert reading.text.startswith(
            "obtain", reading.offset(block.id, block.text.index("obtain"))
        )

    def test_a_replacement_is_exported(self, editing):
        export = editing.replace("obtain", "get").export()
        assert [block.text for block in read(export.name, export.data).blocks] == editing.texts

    def test_it_exports_as_plain_text(self, editing):
        export = editing.replace("obtain", "get").export(format="txt")
        assert (export.name, export.media_type) == ("a.txt", "text/plain")
        assert "Please get a " in export.data.decode()
        assert OBJECT not in export.data.decode()

    def test_random_edits_are_exported(self):
        for editing, _ in self.random_edits():
            export = editing.export()
            exported = read(export.name, export.data).blocks
            assert self.visible(exported) == self.visible(editing.blocks), editing.operations

    def test_random_edits_that_are_undone_leave_the_same_bytes(self):
        options = {"author": "Editor"} if self.name == "a.docx" else {}
        unedited = write(self.name, SAMPLES[self.name], [], **options).data
        assert unedited == SAMPLES[self.name] or self.name == "a.pdf"
        for editing, undo in self.random_edits():
            undone = write(self.name, editing.data, editing.operations + undo, **options)
            assert undone.data == unedited

    def test_random_edits_keep_each_letters_marks(self):
        def marked(blocks):
            pairs = (zip(block.text, styles_of(block), strict=True) for block in blocks)
            return [(letter, style) for pair in pairs for letter, style in pair if letter.isalpha()]

        for editing, _ in islice(self.random_edits(), self.seeds // 3):
            export = editing.export()
            assert marked(read(export.name, export.data).blocks) == marked(editing.blocks)

    def test_a_damaged_file_is_read_or_refused_clearly(self):
        """Any error but ``InputError`` fails this, and so does one from exporting what was read."""
        for seed in range(self.seeds):
            try:
                editing = Editing(self.name, self.damage(SAMPLES[self.name], Random(seed)))
            except InputError:
                continue
            for _ in range(5):
                editing.at_random(Random(seed + len(editing.operations)), self.typed)
            assert editing.export().data

    def damage(self, data, random):
        """Cut out, repeat or overwrite a few stretches."""
        data = bytearray(data)
        for _ in range(random.randint(1, 6)):
            at, source = random.randrange(len(data)), random.randrange(len(data))
            pieces = [b"", data[source : source + random.randint(1, 30)], b"\n", b"\r", b"\t"]
            data[at : at + random.choice([0, 1, 8])] = random.choice(pieces)
        return bytes(data)


class TracksChanges:
    def test_rejecting_gives_the_original_and_accepting_gives_the_edited_text(self):
        original = read("a.docx", write(self.name, SAMPLES[self.name], [], format="docx").data)
        for editing, _ in self.random_edits():
            tracked = editing.export(author="Editor").data
            rejected = read("a.docx", review(tracked, "Editor", accept=False))
            accepted = read("a.docx", review(tracked, "Editor", accept=True))
            assert rejected.blocks == original.blocks
            assert [block.text for block in accepted.blocks] == editing.texts
            numbers = [number for _, _, number in revisions(tracked)]
            assert len(numbers) == len(set(numbers))


class TestText(EveryFormat, TracksChanges):
    name = "a.txt"
    typed = PLAIN

    def visible(self, blocks):
        """Plain text has no markup for where a paragraph ends or a list starts: only its words."""
        return [word for block in blocks for word in block.text.split() if word not in MARKERS]


class TestMarkdown(EveryFormat):
    name = "a.md"


class TestHtml(EveryFormat):
    name = "a.html"


class TestWord(EveryFormat, TracksChanges):
    name = "a.docx"

    def visible(self, blocks):
        return [replace(block, id="", marks=(), numbering=None, joinable=False) for block in blocks]

    def damage(self, data, random):
        """Mostly move the XML's elements about, since damage to the archive is found at once."""
        if random.random() < 0.2:
            return super().damage(data, random)
        parts = unpack(data)
        root = etree.fromstring(parts["word/document.xml"])
        for _ in range(random.randint(1, 5)):
            node, other = random.choices(list(root.iter())[2:], k=2)
            random.choice([node.addnext, node.append])(deepcopy(other))
            if random.random() < 0.5:
                node.getparent().remove(node)
        return archive(parts | {"word/document.xml": etree.tostring(root)})


class TestPdf(EveryFormat, TracksChanges):
    name = "a.pdf"
    seeds = 2
    visible = TestWord.visible
