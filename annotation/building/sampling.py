"""Chooses a study's items from its texts."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from annotation.building.drafts import Draft, hard_words, passages
from annotation.models import Item, Source, Study
from simplifier.errors import InputError

if TYPE_CHECKING:
    from simplifier.pipeline import Simplifier

RANDOM_SHARE = 0.2
"""Of a least-sure study. Only items chosen at random give a fair test of a model."""
SECTION_CHARACTERS = 15_000
SECTIONS_READ = 20
DRAFTS_PER_ITEM = 5
"""Reading stops once it has passed both of these, so a huge text costs no more than a long one."""


def choose_items(
    engine: "Simplifier", study: Study, progress: Callable[[float, str], None]
) -> list[Item]:
    """Return unsaved items. The same study always gives the same ones."""
    chance = random.Random(study.pk)
    sections = [(source, text) for source in study.sources.order_by("id") for text in _cut(source)]
    chance.shuffle(sections)
    make, wanted = passages if study.marks_words else hard_words, DRAFTS_PER_ITEM * study.size
    drafts: dict[str, Draft] = {}
    for read, (source, text) in enumerate(sections):
        enough = min(read / SECTIONS_READ, len(drafts) / wanted)
        if enough >= 1:
            break
        progress(max(enough, read / len(sections)), "Reading the texts")
        for draft in make(engine, study, text):
            draft.item.study, draft.item.document_id = study, source.document_id
            drafts.setdefault(draft.item.key, draft)
    if not drafts:
        lack = "word to mark" if study.marks_words else "hard word that has a substitute"
        raise InputError(f"The texts have no {lack}. Make the study again with other texts.")
    least_sure = study.sampling == Study.Sampling.LEAST_SURE
    return sample(list(drafts.values()), study.size, least_sure, chance)


def sample(
    drafts: Sequence[Draft], size: int, least_sure: bool, chance: random.Random
) -> list[Item]:
    """The random part is drawn first, so that it is a sample of everything."""
    pool = chance.sample(drafts, len(drafts))
    drawn = math.ceil(RANDOM_SHARE * size) if least_sure and size < len(pool) else size
    chosen = [draft.item for draft in pool[:drawn]]
    for draft in _by_doubt(pool[drawn:])[: size - drawn]:
        draft.item.is_random = False
        chosen.append(draft.item)
    chance.shuffle(chosen)
    return chosen


def _by_doubt(drafts: Sequence[Draft]) -> list[Draft]:
    """Least sure first, but a topic comes back only after all the others."""
    seen: Counter[str] = Counter()
    rounds = []
    for draft in sorted(drafts, key=lambda draft: -draft.doubt):
        seen[draft.topic] += 1
        rounds.append((seen[draft.topic], draft))
    return [draft for _, draft in sorted(rounds, key=lambda pair: pair[0])]


def _cut(source: Source) -> Iterator[str]:
    start = 0
    while (end := source.text.find("\n\n", start + SECTION_CHARACTERS)) > 0:
        yield source.text[start:end]
        start = end + 2
    yield source.text[start:]
