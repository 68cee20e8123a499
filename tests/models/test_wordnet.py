import pytest

from simplifier.models.manifest import ModelFiles
from simplifier.models.wordnet import Relation, load_wordnet
from simplifier.models.wordnet_folder import SUFFIXES, WordNetFolder

NOUNS = "  1 A notice comes first.\n00000026 03 n 02 copay 0 co-payment 0 000 | a fixed fee; eg\n"


@pytest.fixture
def folder(tmp_path):
    for suffix in SUFFIXES.values():
        (tmp_path / f"index.{suffix}").write_text("")
    (tmp_path / "index.noun").write_text("  1 A notice.\ncopay n 1 0 1 0 00000026\n")
    (tmp_path / "data.noun").write_bytes(NOUNS.encode())
    return WordNetFolder(tmp_path)


def test_a_definition_is_the_gloss_without_examples(folder):
    assert folder.definition("copay", "NOUN") == "a fixed fee"


@pytest.mark.parametrize(("lemma", "pos"), [("cop", "NOUN"), ("zoo", "NOUN"), ("copay", "X")])
def test_an_unlisted_word_has_no_definition(folder, lemma, pos):
    assert folder.definition(lemma, pos) is None


def test_the_shipped_table_holds_relations_and_sense_counts():
    wordnet = load_wordnet(ModelFiles())
    assert "buy" in wordnet.synonyms("purchase", "VERB")
    assert Relation.ANTONYM in wordnet.related("buy", "VERB")["sell"]
    assert (wordnet.sense_count("bank", "NOUN"), wordnet.sense_count("bank")) == (10, 18)
