"""Train this paper's models."""
