"""How each annotator is doing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from annotation.models import Assignment, Item, Participant, Purpose, Study
from annotation.quality.marks import covered, repeats
from annotation.quality.tallies import Tally, by_item, tally
from annotation.work.checks import accuracy


@dataclass(frozen=True)
class Record:
    """``agreement`` is how often the participant's vote equals another person's vote that counts.

    ``yes_share`` shows up someone who agrees only by saying no to everything.
    """

    participant: Participant
    answers: int
    counted: int
    seconds: float | None
    gold_items: int
    gold_accuracy: float | None
    agreement: float | None
    yes_share: float | None


def records(study: Study, participants: Sequence[Participant]) -> list[Record]:
    tallies = by_item(tally(study))
    answers = defaultdict(list)
    items = {item.pk: item for item in study.items.prefetch_related("rulings")}
    for answer in Assignment.objects.answers().filter(participant__in=participants):
        if answer.item_id in items:  # An import may have added it just now.
            answer.item = items[answer.item_id]
            answers[answer.participant_id].append(answer)
    return [_record(each, answers[each.pk], tallies) for each in participants]


def _record(
    participant: Participant, answers: list[Assignment], tallies: dict[Item, list[Tally]]
) -> Record:
    agreeing = pairs = yeses = votes = 0
    for answer in answers:
        said = covered(answer.votes, repeats(answer.item))
        for each in tallies.get(answer.item, ()):
            if (vote := said.get(each.question.key)) is not None:
                own = participant.pk in each.votes
                agreeing += (each.yes if vote else each.no) - own
                pairs += len(each.votes) - own
                yeses, votes = yeses + vote, votes + 1
    gold = [answer for answer in answers if answer.item.purpose == Purpose.GOLD]
    times = [answer.seconds for answer in answers if answer.seconds is not None]
    return Record(
        participant=participant,
        answers=len(answers),
        counted=sum(answer.slot is not None for answer in answers),
        seconds=median(times) if times else None,
        gold_items=len(gold),
        gold_accuracy=accuracy(gold),
        agreement=agreeing / pairs if pairs else None,
        yes_share=yeses / votes if votes else None,
    )
