from simplifier.text.splitting import split_sentences, split_words


def test_words_are_split_as_in_the_treebank():
    found = split_words("We don’t sell Jo's well-made 3.5 kg bags!")
    assert " ".join(found) == "We do n't sell Jo 's well - made 3.5 kg bags !"


def test_titles_and_initials_do_not_end_a_sentence():
    assert split_sentences("Dr. J. Lee left. why? No idea") == [
        "Dr. J. Lee left.",
        "why?",
        "No idea",
    ]
