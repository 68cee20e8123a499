"""The labels and the training of the scorer for moves on long sentences."""
