"""From a block's text to its flags: the model's findings, then the editors' own rules."""
