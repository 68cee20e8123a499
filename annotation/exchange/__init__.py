"""Answers and labels as files: JSON Lines, and the CSV of Mechanical Turk."""
