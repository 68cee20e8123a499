"""What both papers use: baselines, corpora and the layout of their tables."""
