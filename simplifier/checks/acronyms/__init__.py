"""The `acronym` check."""
