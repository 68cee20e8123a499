"""The annotation app's additions to ``manage.py``."""
