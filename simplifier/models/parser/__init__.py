"""Sentences, tokens, tags and dependencies."""
