"""One module a pipeline: each wires its stages from a model's files."""
