"""The two papers' pipelines, each with its training and its tables."""
