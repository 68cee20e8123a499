"""From texts to the items of a study."""
