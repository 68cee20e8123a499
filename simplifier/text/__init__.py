"""Text itself: spans and edits, parsing, inflection, fitting and readability."""
