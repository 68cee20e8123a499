import pytest

from simplifier.text.edits import Span
from simplifier.text.readability import WORD, Counts, count, syllables

SYLLABLES = {
    1: "the make makes walked through league",
    2: "table wanted boxes going nation statement long-term",
    3: "area radio easier physician utilize",
    4: "evaluate additional",
}


@pytest.mark.parametrize(
    ("word", "expected"), [(word, n) for n, words in SYLLABLES.items() for word in words.split()]
)
def test_syllables(word, expected):
    assert syllables(word) == expected


def test_grade_is_flesch_kincaid():
    text = "The cat sat. It wanted a table."
    counts = count(text, [Span(0, 12), Span(13, 31)])
    assert counts == Counts(words=7, sentences=2, syllables=9)
    assert counts.grade == pytest.approx(0.9464, abs=1e-4)


def whole(text):
    return count(text, [Span(0, len(text))])


@pytest.mark.parametrize(
    "address",
    [
        "https://www.example.org/services/residential-parking/application?category=visitor",
        "www.example.org/Residential_(parking)",
        "gov.uk/apply-for-universal-credit",
        "residential.parking+permits@example.co.uk",
    ],
)
def test_an_address_is_one_short_word(address):
    assert WORD.findall(f"Go to ({address}).") == ["Go", "to", address]
    assert whole(f"Go to {address}, then pay.") == whole("Go to it, then pay.")


@pytest.mark.parametrize("mark", "\xad\u200b\u200c\u200d\u200e\u2060\ufeff")
def test_invisible_characters_are_not_counted(mark):
    assert whole(f"A long-{mark}term state{mark}ment{mark} {mark}") == whole(
        "A long-term statement"
    )


def test_a_text_without_words_has_no_grade():
    assert count("* * *", [Span(0, 5)]).grade is None
