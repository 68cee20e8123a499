"""The site's additions to ``manage.py``."""
