"""Kriz et al. (2018), "Simplification Using Paraphrases and Context-based Lexical Substitution"."""
