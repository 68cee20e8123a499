"""Running an installation: processes, backups, health and model versions."""
