"""Personal and team lists of words and phrases, and finding them in a text."""
