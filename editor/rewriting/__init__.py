"""Free rewrites of a passage by the organisation's own language model."""
