"""The ``simplifier`` command: one module a subcommand. Start at ``main``."""
