"""How a document changes: operations, the revisions that hold them, and editors' decisions."""
