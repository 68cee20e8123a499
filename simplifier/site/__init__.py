"""The Django project: settings, accounts, jobs, model versions and ``serve``."""
