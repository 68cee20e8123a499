"""The figures on a study's dashboard."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import Count

from annotation.models import Assignment, Kind, Purpose, Study
from annotation.models.items import FITS, SIMPLER, VERDICTS, verdict_of
from annotation.quality.agreement import Agreement, agreement
from annotation.quality.tallies import Tally, by_asks, by_item, tally, verdicts

EXAMPLES = 4


@dataclass(frozen=True)
class Progress:
    """``items_by_answers[n]`` is how many ordinary items have n answers.

    ``labels`` counts the words or substitutes that have one.
    """

    items: int
    finished_items: int
    answers: int
    answers_wanted: int
    items_by_answers: list[int]
    labels: int
    disputed_items: int


@dataclass(frozen=True)
class VoteCount:
    """A row of Table 1 in Kriz et al.: the words that this many annotators marked."""

    votes: int
    words: int
    share: float
    examples: list[str]


@dataclass(frozen=True)
class RankQuality:
    """A row of Table 5 in Kriz et al., over the ``words`` that have this rank. None is any."""

    rank: int | None
    words: int
    fits: float
    simpler: float
    both: float


@dataclass(frozen=True)
class Report:
    progress: Progress
    agreement: dict[str, Agreement]
    vote_counts: list[VoteCount]
    ranks: list[RankQuality]
    verdicts: dict[str, int]


def report(study: Study) -> Report:
    tallies = tally(study)
    return Report(
        progress=_progress(study, tallies),
        agreement={
            asks: agreement((each.yes, each.no) for each in group)
            for asks, group in by_asks(tallies).items()
        },
        vote_counts=_vote_counts(tallies) if study.marks_words else [],
        ranks=_ranks(tallies) if study.kind == Kind.SUBSTITUTES and not study.is_imported else [],
        verdicts=_verdicts(tallies) if study.judges_rewrites else {},
    )


def answer_counts(study: Study) -> dict[int, int]:
    """By item."""
    counted = Assignment.objects.counted().filter(item__study=study).order_by()
    return dict(counted.values_list("item").annotate(Count("pk")))


def _progress(study: Study, tallies: list[Tally]) -> Progress:
    items, counts = study.items.filter(purpose=Purpose.WORK).count(), answer_counts(study)
    having = Counter(counts.values())
    having[0] = items - len(counts)
    return Progress(
        items=items,
        finished_items=having[study.answers_per_item],
        answers=sum(counts.values()),
        answers_wanted=items * study.answers_per_item,
        items_by_answers=[having[count] for count in range(study.answers_per_item + 1)],
        labels=len({(t.item, t.question[1:]) for t in tallies if t.label is not None}),
        disputed_items=len({each.item for each in tallies if each.is_disputed}),
    )


def _vote_counts(tallies: list[Tally]) -> list[VoteCount]:
    settled = [each for each in tallies if each.settled]
    words: dict[int, Counter[str]] = defaultdict(Counter)
    for each in settled:
        words[each.yes][each.word.lower()] += 1
    return [
        VoteCount(
            votes=votes,
            words=words[votes].total(),
            share=words[votes].total() / len(settled),
            examples=[word for word, _ in words[votes].most_common(EXAMPLES)],
        )
        for votes in range(max((len(each.votes) + 1 for each in settled), default=0))
    ]


def _verdicts(tallies: list[Tally]) -> dict[str, int]:
    """How many rewrites have each verdict. Empty until one has any."""
    rewrites = (steps for group in by_item(tallies).values() for steps in verdicts(group).values())
    counts = Counter(filter(None, map(verdict_of, rewrites)))
    return {verdict: counts[verdict] for verdict in VERDICTS} if counts else {}


def _ranks(tallies: list[Tally]) -> list[RankQuality]:
    judged = [
        [(labels[FITS] is True, labels[SIMPLER] is True) for labels in verdicts(group).values()]
        for group in by_item(tallies).values()
        if group[0].settled
    ]
    if not judged:
        return []
    ranks = range(1, max(map(len, judged)) + 1)
    at_ranks = [_quality(n, [word[n - 1 : n] for word in judged if len(word) >= n]) for n in ranks]
    return [*at_ranks, _quality(None, judged)]


def _quality(rank: int | None, words: list[list[tuple[bool, bool]]]) -> RankQuality:
    return RankQuality(
        rank=rank,
        words=len(words),
        fits=sum(any(fits for fits, _ in word) for word in words) / len(words),
        simpler=sum(any(simpler for _, simpler in word) for word in words) / len(words),
        both=sum(any(map(all, word)) for word in words) / len(words),
    )
