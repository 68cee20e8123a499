"""The `wordy` check: one file a kind of wordiness."""
