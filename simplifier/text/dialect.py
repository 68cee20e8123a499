"""American and British English."""

from typing import Literal, get_args

Dialect = Literal["en-US", "en-GB"]
DIALECTS: tuple[Dialect, ...] = get_args(Dialect)
