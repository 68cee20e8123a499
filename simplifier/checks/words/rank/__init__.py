"""How well each candidate serves."""
