"""Paetzold and Specia (2017), "Lexical Simplification with Neural Ranking"."""
