"""From raw answers to labels, and how far to trust them."""
