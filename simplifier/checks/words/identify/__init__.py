"""Which words are hard."""
