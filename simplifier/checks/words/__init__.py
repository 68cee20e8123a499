"""Hard words and phrases, with simpler ones."""
