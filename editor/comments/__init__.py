"""Comments on a document's text."""
