import random

import kenlm
import numpy as np
import pytest

from simplifier.datasets.running_text import RunningText
from simplifier.errors import DataError
from simplifier.papers.nnls.training.kneser_ney import arpa_lines, count_ngrams, discounts


def corpus():
    """Made-up sentences in which each word has its own likely successors."""
    chance, sentences = random.Random(1), {}
    while len(sentences) < 600:
        numbers = [0]
        for _ in range(3 + int(chance.random() * 8)):
            numbers.append((numbers[-1] // 2 + int(chance.random() ** -1.1)) % 400)
        sentences[" ".join(f"w{number}" for number in numbers[1:])] = None
    return list(sentences)


def estimate(tmp_path, prune, **options):
    counts = count_ngrams(RunningText.from_passages(corpus()), 5)
    lines = list(arpa_lines(counts, prune, **options))
    (tmp_path / "model.arpa").write_text("".join(lines))
    sizes = [int(line.split("=")[1]) for line in lines if line.startswith("ngram ")]
    return kenlm.Model(str(tmp_path / "model.arpa")), sizes


# The expected values come from KenLM 0.3.0's `lmplz -o 5 --prune ...` on the same corpus.
@pytest.mark.parametrize(
    ("prune", "sizes", "scores", "total"),
    [
        ((0, 0, 0, 0, 0), [162, 821, 1641, 2182, 2281], [-4.0705, -4.89338, -11.64717], -2981.84),
        ((1, 1, 2, 3, 3), [97, 310, 232, 105, 45], [-4.15779, -4.77937, -10.88767], -4496.849),
    ],
)
def test_the_estimate_agrees_with_lmplz(tmp_path, prune, sizes, scores, total):
    model, found = estimate(tmp_path, prune)
    sentences = ["w1 w1 w1 w1 w1 w1", "w2 w3 w2 w2 w9", "w7 w1 unknown w4"]
    assert found == sizes
    assert list(map(model.score, sentences)) == pytest.approx(scores, abs=2e-5)
    assert sum(map(model.score, corpus())) == pytest.approx(total, abs=2e-3)


def test_discounts_follow_chen_and_goodman():
    counts = np.repeat([1, 2, 3, 4, 9], [8, 4, 2, 1, 3])
    assert discounts(counts) == pytest.approx([0, 1 - 4 / 8, 2 - 3 / 4, 3 - 2 / 2])


def test_with_frequencies_from_elsewhere_the_probabilities_still_sum_to_one(tmp_path):
    model, _ = estimate(tmp_path, (1, 1, 2, 3, 3), prior={"w9": 3, "w1": 1}, prior_weight=0.8)
    vocabulary = ["</s>", "<unk>", *(f"w{n}" for n in range(400) if f"w{n}" in model)]
    after = [list(model.full_scores(f"w1 w2 {word}", eos=False))[-1][0] for word in vocabulary]
    assert sum(10**score for score in after) == pytest.approx(1, abs=1e-4)
    assert 0.6 < 10 ** model.score("w9", bos=False, eos=False) < 0.62


def test_a_tiny_corpus_is_refused():
    with pytest.raises(DataError, match="too small"):
        arpa_lines(count_ngrams(RunningText.from_passages(["one two"]), 2), (0, 0))
