"""This paper's tables, measured again."""
