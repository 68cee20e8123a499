"""What ``simplifier train`` can rebuild, each part after those that it needs."""

PARTS = {
    "parser": "simplifier.training.treebank:train_parser",
    "wordnet": "simplifier.training.wordnet:train_wordnet",
    "difficulty": "simplifier.training.difficulty:train_difficulty",
}
