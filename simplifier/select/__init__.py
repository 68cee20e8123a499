"""The third stage, and the check after ranking: drop candidates. One module a method."""
