"""Documents, their revisions and flags, glossaries, and the API over them."""
