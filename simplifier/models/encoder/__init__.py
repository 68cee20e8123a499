"""The pretrained encoder: fetching it, converting it and running it."""
