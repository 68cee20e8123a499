"""What a new version would change in this installation's own text."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from annotation.models import Change, Item
from editor.documents import texts
from editor.models import Document
from simplifier.audiences import THRESHOLDS
from simplifier.findings import Finding
from simplifier.review.options import Options

if TYPE_CHECKING:
    from simplifier.pipeline import Simplifier

CHARACTERS = 60_000
DOCUMENTS = 30
KINDS = ("word", "sentence")
GAINED, LOST, SUGGESTION = "gained", "lost", "suggestion"
EXAMPLES_A_TEXT = 8
"""Of each sort of change. Every text keeps its own, since an admin sees only some texts."""
CONTEXT = 80


@dataclass(frozen=True)
class Sample:
    text: str
    threshold: float = THRESHOLDS["general"]
    document: Document | None = None
    item: Item | None = None


@dataclass
class Changes:
    """Anyone may see the ``counts``. The ``examples`` quote their texts, and are unsaved."""

    counts: Counter[str] = field(default_factory=Counter)
    examples: list[Change] = field(default_factory=list)


def find_changes(old: "Simplifier", new: "Simplifier", step: Callable[[float], None]) -> Changes:
    """Review the start of the latest documents with both. Without any, review studies' items."""
    samples = list(_documents()) or list(_items())
    changes = Changes(
        Counter(dict.fromkeys(("words", "before", "after", GAINED, LOST, SUGGESTION), 0))
    )
    for done, sample in enumerate(samples):
        step(done / len(samples))
        before, after = _flags(old, sample), _flags(new, sample)
        found = list(_differences(sample, before, after))
        changes.counts.update(each.what for each in found)
        changes.counts.update(words=len(sample.text.split()), before=len(before), after=len(after))
        for what in (GAINED, LOST, SUGGESTION):
            distinct = {each.text.lower(): each for each in found if each.what == what}
            changes.examples += list(distinct.values())[:EXAMPLES_A_TEXT]
    return changes


def _documents() -> Iterator[Sample]:
    latest = Document.objects.filter(words__gt=0).order_by("-updated_at")[:DOCUMENTS]
    waiting, room = sorted(latest, key=lambda document: document.characters), CHARACTERS
    for done, document in enumerate(waiting):
        text = _start(texts(document), room // (len(waiting) - done))
        room -= len(text)
        yield Sample(text, document.threshold, document=document)


def _items() -> Iterator[Sample]:
    room = CHARACTERS // 4  # They stand in for real documents, and are each reviewed alone.
    for item in Item.objects.order_by("key").iterator():
        yield Sample(item.text, item=item)
        if (room := room - len(item.text)) <= 0:
            return


def _start(blocks: Iterable[str], length: int) -> str:
    text = ""
    for block in blocks:
        text += block + "\n\n"
        if len(text) > length:
            return text[:length].rpartition(" ")[0]
    return text


def _flags(engine: "Simplifier", sample: Sample) -> dict[tuple[int, int, str], Finding]:
    findings = engine.review_text(sample.text, Options(sample.threshold, KINDS)).findings
    return {(each.start, each.end, each.kind): each for each in findings if not each.locked}


def _differences(
    sample: Sample,
    before: dict[tuple[int, int, str], Finding],
    after: dict[tuple[int, int, str], Finding],
) -> Iterator[Change]:
    for place in sorted(before.keys() | after.keys()):
        was, now = before.get(place), after.get(place)
        first = [
            each.suggestions[0].text if each and each.suggestions else "" for each in (was, now)
        ]
        if was and now and first[0] == first[1]:
            continue
        start, end, kind = place
        reach = CONTEXT if kind == "word" else 0
        yield Change(
            document=sample.document,
            item=sample.item,
            what=SUGGESTION if was and now else LOST if was else GAINED,
            left=sample.text[max(0, start - reach) : start].rpartition("\n")[2],
            text=sample.text[start:end],
            right=sample.text[end : end + reach].partition("\n")[0],
            before=first[0],
            after=first[1],
        )
