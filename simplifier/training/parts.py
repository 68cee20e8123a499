"""What ``simplifier train`` can rebuild, each part after those that it needs."""

PARTS = {
    "parser": "simplifier.training.treebank:train_parser",
    "dependencies": "simplifier.training.parser:train_dependencies",
    "moves": "simplifier.training.moves.scorer:train_moves",
    "spellings": "simplifier.training.spellings:train_spellings",
    "wordnet": "simplifier.training.wordnet:train_wordnet",
    "meanings": "simplifier.training.meanings:train_meanings",
    "paraphrases": "simplifier.training.paraphrases:train_paraphrases",
    "skipgram": "simplifier.papers.shared.word_vectors:train_skipgram",
    "ngrams": "simplifier.papers.nnls.training.language_model:train_ngrams",
    "neural-ranker": "simplifier.papers.nnls.training.neural_ranker:train_neural_ranker",
    "tagged-vectors": "simplifier.papers.nnls.training.tagged_vectors:train_tagged_vectors",
    "parallel-pairs": "simplifier.papers.shared.parallel_corpus:train_parallel_pairs",
    "boundary-ranker": "simplifier.papers.nnls.training.boundary_ranker:train_boundary_ranker",
    "kriz-svm": "simplifier.papers.kriz.training.svm:train_kriz_svm",
    "precedents": "simplifier.training.precedents:train_precedents",
    "difficulty": "simplifier.training.difficulty:train_difficulty",
    "levels": "simplifier.training.levels:train_levels",
    "pair-model": "simplifier.papers.kriz.training.pair_model:train_pair_model",
    "ranker": "simplifier.training.ranker:train_ranker",
    "real-text": "simplifier.training.real_text:train_real_text",
}
