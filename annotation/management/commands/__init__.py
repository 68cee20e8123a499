"""Commands that import labels and retrain."""
