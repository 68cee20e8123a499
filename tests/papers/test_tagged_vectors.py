import numpy as np
import pytest
from scipy.sparse import csr_matrix

from simplifier.datasets.running_text import RunningText
from simplifier.papers.nnls.training.quick_tagger import QuickTagger, read_treebank
from simplifier.papers.nnls.training.tagged_vectors import retrofit, tagged_lemmas

TREEBANK = [
    "the/DET walks/NOUN ended/VERB",
    "she/PRON walks/VERB slowly/ADV",
    "the/DET old/ADJ dogs/NOUN saw/VERB Rome/PROPN",
]


def test_retrofitting_reaches_faruquis_fixed_point_and_leaves_unlinked_words():
    # a = (A + b) / 2 and b = (B + a) / 2 give a = (2A + B) / 3.
    links = csr_matrix([[0, 1, 0], [1, 0, 0], [0, 0, 0]])
    fitted = retrofit(np.array([[2, 0], [0, 5], [3, 4]]), links)
    assert fitted == pytest.approx(np.array([[2 / 3, 1 / 3], [1 / 3, 2 / 3], [0.6, 0.8]]), abs=1e-3)


def test_a_word_is_tagged_by_its_neighbours_and_joined_with_its_lemma(tmp_path):
    rows = "".join(
        "# a comment\n"
        + "".join("1\t{}\t_\t{}\n".format(*item.split("/")) for item in sentence.split())
        + "\n"
        for sentence in TREEBANK * 20
    )
    (tmp_path / "ud_ewt").mkdir()
    (tmp_path / "ud_ewt/en_ewt-ud-train.conllu").write_text(rows)
    tagger = QuickTagger.fit(*read_treebank(tmp_path, "train"))
    text = RunningText.from_passages(["the walks ended", "she walks slowly"])
    tagged_lemmas(RunningText(text.words, np.tile(text.ids, 3)), tagger).write(tmp_path / "out")
    lines = (tmp_path / "out").read_text().splitlines()
    assert [line.strip() for line in lines[:2]] == [
        "the walk|NOUN end|VERB",
        "she walk|VERB slowly|ADV",
    ]


def test_a_repeated_sentence_counts_once():
    text = RunningText.from_passages(["Call us. We help.", "Call us."]).lower()
    assert dict(zip(text.words, text.counts(), strict=True))["call"] == 1
