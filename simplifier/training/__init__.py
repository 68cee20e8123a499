"""Build the shipped model (see ``parts``), and adapt it to labels (see ``adaptation``)."""
