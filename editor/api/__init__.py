"""The REST API. docs/api.md explains how its calls fit together."""
