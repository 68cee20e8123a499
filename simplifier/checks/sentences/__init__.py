"""Long and hard sentences, with moves that keep the author's words."""
