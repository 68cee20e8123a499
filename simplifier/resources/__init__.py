"""What the stages read: model files, the encoder, the lexicon and word frequencies."""
