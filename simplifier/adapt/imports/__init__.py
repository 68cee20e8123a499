"""Bring a user's own rules, corpus, vectors or language model into a new model folder."""

import pkgutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from simplifier.adapt.folders import new_model_folder
from simplifier.errors import InputError
from simplifier.formats.line_stream import Progress
from simplifier.models.manifest import ModelFiles, record_part


@dataclass(frozen=True)
class Kind:
    """``function`` is named by string, so that listing the kinds loads nothing."""

    takes: str
    function: str
    part: str
    sources: int | None = 1


KINDS = {
    "simple-ppdb": Kind("a SimplePPDB file", "rules:import_simple_ppdb", "simple-ppdb"),
    "ppdb": Kind("a PPDB 2.0 file", "rules:import_ppdb", "ppdb"),
    "newsela": Kind("a Newsela folder", "newsela:import_newsela", "newsela"),
    "vectors": Kind(
        "two word2vec files: the word vectors, then the context vectors",
        "vectors:import_vectors",
        "skipgram",
        sources=2,
    ),
    "corpus": Kind("text files to train vectors on", "vectors:import_corpus", "skipgram", None),
    "ngrams": Kind("an ARPA or KenLM binary file", "ngrams:import_ngrams", "imported-ngrams"),
}


@dataclass(frozen=True)
class Import:
    """What an importer works from: it writes one file into ``folder``."""

    sources: Sequence[Path]
    folder: Path
    active: ModelFiles
    progress: Progress


Imported = tuple[str, dict[str, int]]
"""The name of the file that an importer wrote, and counts of what it holds."""


def import_resource(
    kind: str, sources: Sequence[Path], out: Path, active: Path | None, progress: Progress
) -> dict[str, int]:
    """Write ``out``, whole or not at all, with the new part and ``active``'s other parts."""
    _check(kind, sources)
    chosen, files = KINDS[kind], ModelFiles(active)
    with new_model_folder(out, files) as folder:
        importer = pkgutil.resolve_name(f"{__name__}.{chosen.function}")
        name, counts = importer(Import(sources, folder, files, progress))
        progress(1.0, "Saving the model")
        record_part(folder, chosen.part, [name], [source.name for source in sources], counts)
    return counts


def _check(kind: str, sources: Sequence[Path]) -> None:
    if kind not in KINDS:
        raise InputError(f"{kind!r} cannot be imported. Choose from {', '.join(KINDS)}.")
    if not sources or KINDS[kind].sources not in (None, len(sources)):
        raise InputError(f"Importing {kind} takes {KINDS[kind].takes}.")
    for source in sources:
        if not source.exists():
            raise InputError(f"{source} does not exist.")
