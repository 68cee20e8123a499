"""What ``simplifier train`` can rebuild, each part after those that it needs."""

PARTS = {
    "parser": "simplifier.training.treebank:train_parser",
    "wordnet": "simplifier.training.wordnet:train_wordnet",
    "meanings": "simplifier.training.meanings:train_meanings",
    "paraphrases": "simplifier.training.paraphrases:train_paraphrases",
    "skipgram": "simplifier.training.word_vectors:train_skipgram",
    "ngrams": "simplifier.training.language_model:train_ngrams",
    "neural-ranker": "simplifier.training.neural_ranker:train_neural_ranker",
    "tagged-vectors": "simplifier.training.tagged_vectors:train_tagged_vectors",
    "parallel-pairs": "simplifier.training.parallel_corpus:train_parallel_pairs",
    "boundary-ranker": "simplifier.training.boundary_ranker:train_boundary_ranker",
    "kriz-svm": "simplifier.training.kriz_svm:train_kriz_svm",
    "precedents": "simplifier.training.precedents:train_precedents",
    "difficulty": "simplifier.training.difficulty:train_difficulty",
    "pair-model": "simplifier.training.pair_model:train_pair_model",
    "ranker": "simplifier.training.ranker:train_ranker",
}
