"""Model-written edits, and the scorer that learns from them whether meaning changed."""
