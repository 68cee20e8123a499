"""From labels and editors' decisions to a new model version, and what that would change."""
