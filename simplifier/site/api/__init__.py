"""What every part of the REST API shares, and the routes of the site itself."""
