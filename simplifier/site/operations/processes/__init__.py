"""The web server, the workers, and what keeps them running."""
