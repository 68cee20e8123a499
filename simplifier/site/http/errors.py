"""Errors that pages and the API answer with a status of their own."""

from typing import Any

from simplifier.errors import SimplifierError


class SiteError(SimplifierError):
    """``details`` is JSON that helps a client to recover."""

    status = 400
    code = "invalid"

    def __init__(self, message: str, details: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.details = details


class Conflict(SiteError):
    """The request does not fit the present state."""

    status = 409
    code = "conflict"


class Gone(SiteError):
    """A link was used, withdrawn or has expired."""

    status = 410
    code = "gone"


class TooLarge(SiteError):
    """The request is past a size limit."""

    status = 413
    code = "too_large"


class RateLimited(SiteError):
    """The client has used up a rate."""

    status = 429
    code = "rate_limited"

    def __init__(self, seconds: int) -> None:
        message = f"There were too many requests. Try again in {seconds} seconds."
        super().__init__(message, {"retry_after": seconds})


class Unavailable(SiteError):
    """The same request may work later."""

    status = 503
    code = "unavailable"
