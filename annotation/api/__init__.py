"""Everything that the pages do, under /api/v1/."""
