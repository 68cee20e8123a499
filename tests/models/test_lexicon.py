import pytest

from simplifier.errors import ModelError
from simplifier.lexicon.plain_language import Sense, load_lexicon, read_senses


def test_a_row_is_read_with_its_grade_and_cues(tmp_path):
    (tmp_path / "a.tsv").write_text("abrasion\tn\t~ wear, rubbing\twearing away\trock wind\n")
    expected = Sense("abrasion", "NOUN", ("wear", "rubbing"), "wearing away", ("rock", "wind"), 1)
    assert read_senses(tmp_path / "a.tsv") == [expected]


def test_a_bad_row_is_named(tmp_path):
    (tmp_path / "a.tsv").write_text("abate\tv\tease\tto lessen\nabbey\tnoun\t-\ta church\n")
    with pytest.raises(ModelError, match="Line 2"):
        read_senses(tmp_path / "a.tsv")


def test_every_shipped_sense_is_well_formed():
    senses = [sense for entry in load_lexicon().entries.values() for sense in entry]
    faulty = [
        sense
        for sense in senses
        if not sense.definition
        or sense.headword != sense.headword.lower().strip()
        or not all(word and word == word.strip() for word in sense.substitutes)
        or sense.headword in sense.substitutes
    ]
    assert len(senses) > 20_000
    assert faulty == []
