"""Our labelled flags in formal documents, as targets. ``judgments/README.md`` has the format."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from simplifier.checks.passages import Passage
from simplifier.checks.words.uses import survey, use_of
from simplifier.datasets.formal import Paragraph, documents
from simplifier.errors import DataError
from simplifier.formats.blocks import Block
from simplifier.models.parser.base import Parser
from simplifier.text.dialect import detect
from simplifier.text.tokens import Target, find_target

FOLDER = Path(__file__).with_name("judgments") / "formal"


@dataclass(frozen=True)
class LabelledFlag:
    """``document`` names its file and first line. A candidate in neither set was not judged."""

    document: str
    target: Target
    worth: bool
    good: frozenset[str]
    refused: frozenset[str]


def labelled_flags(data: Path, parser: Parser) -> list[LabelledFlag]:
    flags: list[LabelledFlag] = []
    for file in sorted(FOLDER.glob("*.tsv")):
        rows = [line.split("\t") for line in file.read_text(encoding="utf-8").splitlines()]
        for document in documents(data, file.stem):
            own = [row for row in rows if document[0].line <= int(row[0]) <= document[-1].line]
            flags += _flags(document, own, parser) if own else ()
    return flags


def _flags(
    document: list[Paragraph], rows: list[list[str]], parser: Parser
) -> Iterator[LabelledFlag]:
    """The stretch that was labelled stands for the document, which may be a whole statute."""
    lines = sorted({int(row[0]) for row in rows})
    blocks = {
        p.line: Block(str(p.line), p.text) for p in document if lines[0] <= p.line <= lines[-1]
    }
    facts, dialect = survey([*blocks.values()], {}), detect(p.text for p in document)
    parsed = dict(zip(lines, parser.parse([blocks[line].text for line in lines]), strict=True))
    name = f"{document[0].file} {document[0].line}"
    for line, start, word, worth, good, refused in rows:
        block, sentences = blocks[int(line)], parsed[int(line)]
        if not block.text.startswith(word, int(start)):
            raise DataError(f"Line {line} of {document[0].file} lacks “{word}”. Check --data.")
        target = find_target(sentences, int(start), int(start) + len(word))
        use = use_of(target, Passage(block, sentences, facts.get(block.id), dialect))
        yield LabelledFlag(name, use, worth == "y", _listed(good), _listed(refused))


def _listed(field: str) -> frozenset[str]:
    return frozenset(field.split(", ")) - {"-"}
