"""The half of ``simplifier benchmark`` that needs a running server."""
