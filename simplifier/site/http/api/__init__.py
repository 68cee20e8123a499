"""What holds for every route of the REST API."""
