"""The parts of ``simplifier benchmark`` that start other processes."""
