"""Template tags and filters for the pages of studies and models."""
