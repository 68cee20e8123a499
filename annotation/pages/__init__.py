"""The pages for annotators and admins."""
