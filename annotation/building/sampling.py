"""Chooses a study's items from its texts."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from annotation.building.cutting import (
    PossibleItem,
    add_weaker_candidates,
    hard_sentences,
    hard_words,
    passages,
)
from annotation.models import Item, Kind, Source, Study
from simplifier.errors import InputError

if TYPE_CHECKING:
    from simplifier.pipeline import Simplifier

RANDOM_SHARE = 0.2
"""Of a least-sure study. Only items chosen at random give a fair test of a model."""
SECTION_CHARACTERS = 15_000
SECTIONS_READ = 20
POSSIBLE_PER_ITEM = 5
"""Reading stops once it has passed both of these, so a huge text costs no more than a long one."""
CUTTERS = {
    Kind.COMPLEXITY.value: (passages, "word to mark"),
    Kind.SUBSTITUTES.value: (hard_words, "hard word that has a substitute"),
    Kind.REWRITES.value: (hard_sentences, "hard sentence that has a rewrite"),
}


def choose_items(
    engine: "Simplifier", study: Study, progress: Callable[[float, str], None]
) -> list[Item]:
    """Return unsaved items. The same study always gives the same ones."""
    chance = random.Random(study.pk)
    sections = [(source, text) for source in study.sources.order_by("id") for text in _cut(source)]
    chance.shuffle(sections)
    (make, lack), wanted = CUTTERS[study.kind], POSSIBLE_PER_ITEM * study.size
    possible: dict[str, PossibleItem] = {}
    for read, (source, text) in enumerate(sections):
        enough = min(read / SECTIONS_READ, len(possible) / wanted)
        if enough >= 1:
            break
        progress(max(enough, read / len(sections)), "Reading the texts")
        for each in make(engine, study, text):
            each.item.study, each.item.document_id = study, source.document_id
            possible.setdefault(each.item.key, each)

    def is_usable(item: Item) -> bool:
        if study.kind == Kind.SUBSTITUTES:
            progress(1, "Finding substitutes")
            add_weaker_candidates(engine, study, item)
        return bool(item.questions)

    least_sure = study.sampling == Study.Sampling.LEAST_SURE
    if items := sample(list(possible.values()), study.size, least_sure, chance, is_usable):
        return items
    raise InputError(f"The texts have no {lack}. Make the study again with other texts.")


def sample(
    possible: Sequence[PossibleItem],
    size: int,
    least_sure: bool,
    chance: random.Random,
    is_usable: Callable[[Item], bool] = lambda item: True,
) -> list[Item]:
    """The random part is drawn first, so that it is a sample of everything."""
    pool = iter(chance.sample(possible, len(possible)))
    drawn = math.ceil(RANDOM_SHARE * size) if least_sure and size < len(possible) else size
    chosen = list(islice(filter(is_usable, (each.item for each in pool)), drawn))
    doubted = (each.item for each in _by_doubt(list(pool)))
    for item in islice(filter(is_usable, doubted), size - drawn):
        item.is_random = False
        chosen.append(item)
    chance.shuffle(chosen)
    return chosen


def _by_doubt(possible: Sequence[PossibleItem]) -> list[PossibleItem]:
    """Least sure first, but a topic comes back only after all the others."""
    seen: Counter[str] = Counter()
    rounds = []
    for each in sorted(possible, key=lambda each: -each.doubt):
        seen[each.topic] += 1
        rounds.append((seen[each.topic], each))
    return [each for _, each in sorted(rounds, key=lambda pair: pair[0])]


def _cut(source: Source) -> Iterator[str]:
    start = 0
    while (end := source.text.find("\n\n", start + SECTION_CHARACTERS)) > 0:
        yield source.text[start:end]
        start = end + 2
    yield source.text[start:]
