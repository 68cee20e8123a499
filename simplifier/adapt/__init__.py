"""Retraining and imports, which run in production."""
