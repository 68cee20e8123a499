import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simplifier.text.tokenizer import segment, sentence_spans


@pytest.mark.parametrize(
    "marked",
    [
        "Read vol. 2, ch. 9, paras. 3 to 5 and Sched. C first.",
        "Okafor et al. (2021) cite Art. 8 of Reg. No. 40, s. 2(1)(b) and pp. 4–6.",
        "Ask Prof. J. A. Lee, e.g. The Times, or Acme Inc. in the U.S. Senate.",
        "See Smith v. The Crown, 90 Fed. Reg. 343.",
        "He works in the U.K. |His wife does not.",
        "Come at 9 a.m. Friday or at 2 p.m. |We close at four.",
        "Bring pens, paper, etc. |Staff will help.",
        "Fill in Part B. |Employers keep it.",
        "The answer is no. |We teach art. |A class is free.",
        "She said “Stop.” |(We did.) |Why? |30 people asked.",
        "It works.[12] |Others agree.",
        "1. Sign it. |Then turn to page 2. |Post it.",
        "Go to www.example.org/a.b?c=d. |Then wait.",
        "We sell phones. |iPhones cost more.",
        "How to apply\n|Send the form to the\nCouncil.",
        "A line that was wrapped because it ran past the margin may name\nLondon next.",
    ],
)
def test_sentences_end_at_the_bars(marked):
    text = marked.replace("|", "")
    found = [text[span.start : span.end] for span in sentence_spans(text)]
    assert found == [sentence.strip() for sentence in marked.split("|")]


@pytest.mark.parametrize(
    "marked",
    [
        "We ca|n’t|, wo|n't and can|not sell O'Brien|'s well|-|made non-stick pans|!",
        "Pay £|3,000.50 (|5|%|) and|/|or the owners|' R&D costs by 1/2/2030 under 5(1)(a)|.",
        "Write to <|a.b@example.org|> or see https://example.org/a_(b)?c=1|, e.g. today|...",
        "The cafe\u0301 is in Annex C|.",
    ],
)
def test_words_end_at_spaces_and_bars(marked):
    text = marked.replace("|", "")
    (spans,) = segment(text)
    assert [text[span.start : span.end] for span in spans] == marked.replace("|", " ").split()


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"aB1 \n.'’-@/([)]\u200b", "n't", "No.", "www.", "cannot"])))
def test_every_visible_character_is_in_one_word(pieces):
    text = "".join(pieces)
    found = "".join(text[span.start : span.end] for words in segment(text) for span in words)
    assert found.replace("\u200b", "") == "".join(text.replace("\u200b", "").split())
