"""How figures are shown. One that is undefined says so, and never poses as 0."""

from django import template

register = template.Library()


@register.filter
def percent(share: float | None, undefined: str = "–") -> str:
    return undefined if share is None else f"{share:.0%}"


@register.filter
def figure(value: float | None, places: int = 2) -> str:
    return "undefined" if value is None else f"{value:z.{places}f}".replace("-", "−")


@register.filter
def across(share: float) -> str:
    """A position in a chart that spans the page."""
    return f"{share:.2%}"


@register.filter
def number_of(choices: list[str], choice: str) -> int:
    return choices.index(choice) + 1


@register.filter
def spaced(name: str) -> str:
    return name.replace("_", " ")
