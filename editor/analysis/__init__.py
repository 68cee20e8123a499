"""From a block's text to its flags: the engine's review, then what editors have kept."""
