"""Items as an admin reviews them."""

from collections.abc import Callable
from dataclasses import dataclass

from annotation.models import Assignment, Item, Purpose, Study
from annotation.quality.tallies import Tally, by_item, tally, untouched
from simplifier.errors import InputError


@dataclass(frozen=True)
class Review:
    """``answers`` and ``proposals`` are of those who count."""

    number: int
    item: Item
    tallied: list[Tally]
    answers: int
    proposals: list[str]

    @property
    def tallies(self) -> list[Tally]:
        return self.tallied or untouched(self.item)

    @property
    def disputes(self) -> int:
        return sum(each.is_disputed for each in self.tallied)

    @property
    def rulings(self) -> int:
        return sum(each.ruling is not None for each in self.tallied)


SELECTIONS: dict[str, Callable[[Review], bool]] = {
    "all": lambda review: True,
    "disputed": lambda review: review.disputes > 0,
    "checks": lambda review: review.item.purpose != Purpose.WORK,
}


def reviews(study: Study, show: str = "all") -> list[Review]:
    if show not in SELECTIONS:
        raise InputError(f"Show one of these: {', '.join(SELECTIONS)}.")
    tallies = by_item(tally(study))
    proposals: dict[int, list[str]] = {}
    counted = Assignment.objects.counted().filter(item__study=study)
    for id, proposal in counted.values_list("item", "proposal"):
        proposals.setdefault(id, []).append(proposal)
    every = (
        _review(number, item, tallies.get(item, []), proposals.get(item.pk, []))
        for number, item in enumerate(study.items.all(), 1)
    )
    return list(filter(SELECTIONS[show], every))


def review(item: Item) -> Review:
    number = item.study.items.filter(pk__lte=item.pk).count()
    counted = Assignment.objects.counted().filter(item=item)
    proposals = list(counted.values_list("proposal", flat=True))
    return _review(number, item, tally(item.study, only=item), proposals)


def _review(number: int, item: Item, tallies: list[Tally], proposals: list[str]) -> Review:
    return Review(number, item, tallies, len(proposals), sorted(filter(None, proposals)))
