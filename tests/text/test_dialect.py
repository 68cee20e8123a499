import pytest

from simplifier.text.dialect import american, convert, detect, is_foreign_twin
from simplifier.training.spellings import spellings


@pytest.mark.parametrize(
    ("texts", "dialect"),
    [
        (["We organise the day.", "Wear a bright colour."], "en-GB"),
        (["We organize the day.", "Wear a bright color."], "en-US"),
        (["Pay £20 by 3 March 2027."], "en-GB"),
        (["Check the program and the meter, then ask your GP."], "en-GB"),
        (["Labour Party " * 20, "The center will analyze its color and flavor."], "en-US"),
        (["Nothing here tells."], "en-US"),
        ([], "en-US"),
    ],
)
def test_a_text_shows_its_dialect(texts, dialect):
    assert detect(texts) == dialect


@pytest.mark.parametrize(
    ("us", "uk"),
    [
        ("Organize the COLORS", "Organise the COLOURS"),
        ("a canceled, gray-haired neighbor", "a cancelled, grey-haired neighbour"),
        ("diapers", "nappies"),
        ("parking lot", "car park"),
    ],
)
def test_wording_converts_both_ways(us, uk):
    assert (convert(us, "en-GB"), convert(uk, "en-US")) == (uk, us)
    assert (convert(us, "en-US"), convert(uk, "en-GB")) == (us, uk)


def test_a_word_that_both_dialects_have_stays():
    assert convert("check the story of the tire", "en-GB") == "check the story of the tire"
    assert convert("a cheque", "en-US") == "a check"


def test_the_part_of_speech_settles_some_spellings():
    assert [convert("license", "en-GB", pos) for pos in ("NOUN", "VERB")] == ["licence", "license"]
    assert convert("practice", "en-GB", "VERB") == "practise"


def test_tables_are_keyed_by_spelling_not_vocabulary():
    assert [*map(american, ("colours", "four", "lorry"))] == ["colors", "four", "lorry"]


def test_the_other_dialects_name_is_known():
    assert is_foreign_twin("gas", "petrol", "en-GB")
    assert not is_foreign_twin("gas", "petrol", "en-US")


def test_the_table_is_read_from_varcons_clusters():
    varcon = """# tire <verified> (level 10)
A B: tire | weary
A C: tire / B: tyre | wheel
# color (level 10)
A Cv: color / B C: colour
A Cv: color's / B C: colour's
# honor (level 95)
A: honor / B: honour"""

    assert spellings(varcon.splitlines()) == [
        ("color", "colour", "always", "always"),
        ("tire", "tyre", "never", "always"),
    ]
