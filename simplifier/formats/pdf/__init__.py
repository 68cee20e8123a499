"""PDF, which is read but never written."""
