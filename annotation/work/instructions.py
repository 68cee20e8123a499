"""What a new study tells its annotators, until the admin rewrites it."""

from annotation.models import Kind

INSTRUCTIONS = {
    Kind.COMPLEXITY.value: (
        "Read each passage. Mark the words that would be hard for children, for people who find "
        "reading difficult, or for people who are learning English.\n\n"
        "Judge each word as it is used in its sentence. Leave out names. If you find too few hard "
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
}
