"""The encoder, the manifest, and the tables that checks read."""
