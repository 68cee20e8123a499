"""Build the compact table of WordNet's relations."""

import gzip
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from simplifier.errors import DataError
from simplifier.models.frequency import zipf
from simplifier.models.manifest import record_part
from simplifier.models.wordnet import PARTS_OF_SPEECH, WORDNET_FILE, Relation
from simplifier.models.wordnet_folder import Synset, WordNetFolder, find_wordnet

POINTERS = {
    "@": Relation.HYPERNYM,
    "~": Relation.HYPONYM,
    "&": Relation.SIMILAR,
    "$": Relation.SIMILAR,
    "^": Relation.SIMILAR,
    "!": Relation.ANTONYM,
}
MIN_LINK_ZIPF = 2.5


def train_wordnet(data: Path, model: Path) -> dict[str, int]:
    folder = require_wordnet()
    rows = [row for pos in PARTS_OF_SPEECH for row in _rows(folder, pos)]
    write_table(model / WORDNET_FILE, rows)
    record_part(model, "wordnet", [WORDNET_FILE], ["WordNet 3.0"], {"lemmas": len(rows)})
    return {"lemmas": len(rows)}


def require_wordnet() -> WordNetFolder:
    if folder := find_wordnet():
        return folder
    raise DataError("WordNet was not found. Install Debian's wordnet-base, or set WNSEARCHDIR.")


def write_table(path: Path, rows: Iterable[str]) -> None:
    """Write lines gzipped, without a timestamp, so that the same rows give the same bytes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress("".join(f"{row}\n" for row in rows).encode(), mtime=0))


def _rows(folder: WordNetFolder, pos: str) -> Iterator[str]:
    synsets = folder.synsets(pos)
    for lemma, offsets in folder.index(pos).items():
        common = any(lemma in synsets[offset].words for offset in offsets)
        if common and lemma.count(" ") < 3 and zipf(lemma):
            links = _links([synsets[offset] for offset in offsets], synsets)
            fields = (
                f"{word}:{relation.value}"
                for word, relation in links.items()
                if word != lemma and _worth_keeping(word, relation)
            )
            yield "\t".join([lemma, pos, str(len(offsets)), *fields])


def _links(senses: Sequence[Synset], synsets: Mapping[int, Synset]) -> dict[str, Relation]:
    links: dict[str, Relation] = defaultdict(lambda: Relation(0))
    for number, sense in enumerate(senses):
        first = Relation.FIRST_SENSE if number == 0 else Relation(0)
        reached = [(sense, Relation.SYNONYM)]
        for symbol, offset in sense.pointers:
            if symbol in POINTERS:
                reached.append((synsets[offset], POINTERS[symbol]))
            if symbol == "&":  # An adjective also opposes the antonyms of its cluster's head.
                opposites = (to for kind, to in synsets[offset].pointers if kind == "!")
                reached += [(synsets[to], Relation.ANTONYM) for to in opposites]
        for synset, relation in reached:
            for word in synset.words:
                links[word] |= relation if relation is Relation.ANTONYM else relation | first
    return links


def _worth_keeping(word: str, relation: Relation) -> bool:
    if not word.islower():
        return False
    if relation & (Relation.SYNONYM | Relation.ANTONYM):
        return True
    narrower_phrase = " " in word and Relation.HYPONYM in relation
    return not narrower_phrase and zipf(word) >= MIN_LINK_ZIPF
