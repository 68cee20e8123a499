"""The word lists, which anyone can read and correct."""
