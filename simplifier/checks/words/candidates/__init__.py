"""Where the default pipeline's candidates come from."""
