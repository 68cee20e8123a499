import pytest

from simplifier.errors import DataError
from simplifier.training.examples import CORPUS_PLACE, JUDGMENTS, swords_examples


def test_the_ranker_is_never_quietly_trained_without_swords(tmp_path):
    with pytest.raises(DataError, match="swords"):
        list(swords_examples(tmp_path))


def test_every_judged_target_is_at_its_offset_in_a_model_written_sentence():
    checked = 0
    for file in JUDGMENTS.glob("*/*.tsv"):
        for line in file.read_text(encoding="utf-8").splitlines():
            if not line.startswith("\t"):
                sentence = line
                continue
            _, start, word, good = line.split("\t")
            assert all(good.split(", ")), line
            if not CORPUS_PLACE.fullmatch(sentence):
                assert sentence.startswith(word, int(start)), line
                checked += 1
    assert checked
