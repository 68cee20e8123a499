"""Errors whose message is written for the user: it names the cause and what to do next."""


class SimplifierError(Exception):
    """Base of every error that may be shown to a user as it is."""


class InputError(SimplifierError, ValueError):
    """A text, file or argument cannot be used."""


class ModelError(SimplifierError):
    """A model file is missing, damaged or could not be fetched."""


class DataError(SimplifierError):
    """A training or evaluation data set is missing or malformed."""
