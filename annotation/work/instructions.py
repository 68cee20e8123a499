"""What a new study tells its annotators, until the admin rewrites it."""

from annotation.models import Kind

INSTRUCTIONS = {
    Kind.COMPLEXITY.value: (
        "Read each passage. Mark the words that would be hard for children, for people who find "
        "reading difficult, or for people who are learning English.\n\n"
        "Mark a word once, however often it is used. Leave out names. If you find too few hard "
        "words, mark the hardest of the rest.\n\n"
        "People differ on what is hard, so trust your own judgment."
    ),
    Kind.SUBSTITUTES.value: (
        "Each sentence has a highlighted word, and some substitutes for it. Answer two questions "
        "about each substitute.\n\n"
        "Does it fit? Say yes if the sentence is still good English and means the same.\n\n"
        "Is it simpler? Say yes if it is easier to understand than the highlighted word. A "
        "substitute can be simpler and still not fit.\n\n"
        "If you can think of a better one, add it."
    ),
    Kind.REWRITES.value: (
        "Each item has a sentence, and one or more rewrites of it. Judge each rewrite as a "
        "demanding editor would.\n\n"
        "First check the meaning. Every fact, condition, exception, hedge and duty must still be "
        "there, and apply to the same things. Then ask whether it is easier to read.\n\n"
        "A rewrite can be good even if you would go on to simplify it more."
    ),
}

VERDICT_WORDS = {
    "good": ("Good", "It means the same and is easier. I would accept it as it stands."),
    "touch": ("Needs a touch", "It means the same and is easier, but I would mend a word or two."),
    "useless": ("No better", "It means the same, but it is no easier, or it is clumsy."),
    "meaning": ("Changes the meaning", "Something that matters is lost, added or changed."),
}
