"""Import word and context vectors for AddCos, or train them on a user's corpus."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors
from gensim.models.callbacks import CallbackAny2Vec

from simplifier.adapt.imports import Import, Imported
from simplifier.datasets.running_text import RunningText
from simplifier.errors import InputError
from simplifier.formats.line_stream import Progress, numbered_lines
from simplifier.models.vectors import SKIPGRAM_FILE, save_skipgram
from simplifier.papers.shared.word_vectors import SKIPGRAM, word2vec, write_skipgram


def import_vectors(job: Import) -> Imported:
    vectors, contexts = (_read(source, job.progress) for source in job.sources)
    words = [word for word in vectors if word in contexts]
    if not words:
        raise InputError("The word vectors and the context vectors have no word in common.")
    one, other = (np.array([table[word] for word in words]) for table in (vectors, contexts))
    if one.shape != other.shape:
        raise InputError(
            f"The word vectors have {one.shape[1]} dimensions and the context vectors have "
            f"{other.shape[1]}. Both files must come from one model."
        )
    save_skipgram(job.folder / SKIPGRAM_FILE, words, one, other)
    return SKIPGRAM_FILE, {"words": len(words), "dimensions": one.shape[1]}


def import_corpus(job: Import) -> Imported:
    files = [
        file
        for source in job.sources
        for file in (sorted(source.rglob("[!.]*.txt*")) if source.is_dir() else [source])
    ]
    text = RunningText.from_passages(
        line for file in files for _, line in numbered_lines(file, job.progress)
    )
    trained = word2vec(text.lower(), {**SKIPGRAM, "callbacks": [_Epochs(job.progress)]})
    return SKIPGRAM_FILE, write_skipgram(text, trained, job.folder)


class _Epochs(CallbackAny2Vec):
    def __init__(self, progress: Progress) -> None:
        self.progress, self.done = progress, 0

    def on_epoch_begin(self, model: object) -> None:
        self.progress(self.done / SKIPGRAM["epochs"], f"Training, pass {self.done + 1}")
        self.done += 1


def _read(path: Path, progress: Progress) -> dict[str, np.ndarray]:
    """Of a word's spellings, the first is kept, since these files list frequent words first."""
    table: dict[str, np.ndarray] = {}
    for word, vector in _binary(path) if ".bin" in path.suffixes else _text(path, progress):
        table.setdefault(word.lower(), vector)
    if not table:
        raise InputError(f"{path.name} holds no vectors.")
    return table


def _binary(path: Path) -> Iterator[tuple[str, np.ndarray]]:
    try:
        found = KeyedVectors.load_word2vec_format(path, binary=True, unicode_errors="replace")
    except (ValueError, EOFError, OSError) as error:
        raise InputError(
            f"{path.name} is not in word2vec's binary format, or is cut short. "
            "Export the vectors with gensim's save_word2vec_format."
        ) from error
    return zip(found.index_to_key, found.vectors, strict=True)


def _text(path: Path, progress: Progress) -> Iterator[tuple[str, np.ndarray]]:
    size = None
    for number, line in numbered_lines(path, progress):
        word, *values = line.replace("\t", " ").strip(" ").split(" ")
        if not word or (size is None and len(values) == 1 and word.isdigit()):
            continue
        try:
            vector = np.array(values, dtype=np.float32)
        except ValueError:
            vector = np.empty(0, np.float32)
        size = size or len(vector)
        if not 0 < len(vector) == size or not np.isfinite(vector).all():
            raise InputError(
                f"Line {number} of {path.name} is not a word followed by {size or 'its'} numbers."
            )
        yield word, vector
