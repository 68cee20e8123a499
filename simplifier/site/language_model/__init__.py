"""An organisation's own language model. Until an admin switches it on, no text goes anywhere."""
