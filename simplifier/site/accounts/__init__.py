"""People and how they get in. Nothing here needs a mail server."""
