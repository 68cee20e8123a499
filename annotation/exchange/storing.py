"""Merges a file's entries into a study, in the caller's transaction."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.utils import timezone

from annotation.exchange.entries import Entry, at_line
from annotation.models import Assignment, Item, Participant, Question, Ruling, Study
from annotation.models.items import item_key
from annotation.work import slots
from simplifier.site.http.errors import Conflict
from simplifier.site.models import User


@dataclass
class Outcome:
    """Counts of single votes, labels and proposals; ``skipped`` counts rows."""

    added: int = 0
    changed: int = 0
    unchanged: int = 0
    skipped: int = 0
    studies: list[Study] = field(default_factory=list)

    def __str__(self) -> str:
        skipped = f" Rejected or repeated rows skipped: {self.skipped:,}." if self.skipped else ""
        return (
            f"Votes and labels added: {self.added:,}. Changed: {self.changed:,}. "
            f"Already there: {self.unchanged:,}.{skipped}"
        )

    def count(self, stored: object, given: object) -> bool:
        """Return whether ``given`` needs storing."""
        self.added += stored is None
        self.changed += stored is not None and stored != given
        self.unchanged += stored == given
        return stored != given


def store(study: Study, entries: list[Entry], by: User | None, outcome: Outcome) -> None:
    study.hold()
    if not study.is_built:
        raise Conflict("This study has no items yet, so nothing can be imported into it.")
    items = {item.key: item for item in study.items.all()}
    if study.is_imported:
        _extend_items(study, items, entries)
    else:
        _check_items(items, entries)
    _store_labels(study, items, [entry for entry in entries if not entry.annotator], by, outcome)
    _store_answers(study, items, [entry for entry in entries if entry.annotator], outcome)
    slots.release_expired(study)
    slots.seat_spares(study)


def _check_items(items: dict[str, Item], entries: list[Entry]) -> None:
    questions = {key: {each.key for each in item.questions} for key, item in items.items()}
    for entry in entries:
        asked = {question.key for question in entry.votes}
        if entry.key not in items or not asked <= questions[entry.key]:
            raise at_line(
                entry.line,
                "this study has no such text, word or substitute. "
                "To add new ones, import the file without choosing a study.",
            )


def _extend_items(study: Study, items: dict[str, Item], entries: list[Entry]) -> None:
    """Make the items that are missing, and add new words and substitutes to the others."""
    asked: dict[str, list[Question]] = defaultdict(list)
    for entry in entries:
        if entry.key not in items:
            start, end = entry.target or (0, 0)
            if entry.key != item_key(entry.text, start, end):
                fault = "its text has changed since the export. Import it into its own study."
                raise at_line(entry.line, fault)
            items[entry.key] = Item(
                study=study, key=entry.key, text=entry.text, start=start, end=end
            )
        asked[entry.key] += entry.votes
    for key, questions in asked.items():
        item = items[key]
        known = item.questions
        every = {question.key: question for question in (*questions, *known)}.values()
        if study.marks_words:
            item.tokens = sorted([each.start, each.end, True] for each in every)
        else:
            spellings = {each.substitute.lower(): each.substitute for each in every}
            item.candidates = list(spellings.values())
        if item.pk and len(every) > len(known):
            item.save(update_fields=["tokens", "candidates"])
    Item.objects.bulk_create([item for item in items.values() if not item.pk], slots.BATCH)


def _store_labels(
    study: Study, items: dict[str, Item], entries: list[Entry], by: User | None, outcome: Outcome
) -> None:
    ruled = Ruling.objects.filter(item__study=study).values_list("item", "question", "value")
    stored = {(item, question): value for item, question, value in ruled}
    fresh = []
    for entry in entries:
        item = items[entry.key]
        for question, value in entry.votes.items():
            if outcome.count(stored.get((item.pk, question.key)), value):
                stored[item.pk, question.key] = value
                fresh.append(Ruling(item=item, question=question.key, value=value, made_by=by))
    Ruling.objects.bulk_create(
        fresh,
        slots.BATCH,
        update_conflicts=True,
        unique_fields=["item", "question"],
        update_fields=["value", "made_by", "made_at"],
    )


def _store_answers(
    study: Study, items: dict[str, Item], entries: list[Entry], outcome: Outcome
) -> None:
    people = {person.name: person for person in study.participants.all()}
    names = dict.fromkeys(entry.annotator for entry in entries if entry.annotator not in people)
    newcomers = Participant.objects.bulk_create(Participant(study=study, name=n) for n in names)
    people |= {person.name: person for person in newcomers}
    stored = slots.assignments_of(study).filter(attempt=0)
    answers = {(answer.item_id, answer.participant_id): answer for answer in stored}
    touched, now = {}, timezone.now()
    for entry in entries:
        item, person = items[entry.key], people[entry.annotator]
        pair = item.pk, person.pk
        if pair not in answers:
            answers[pair] = Assignment(item=item, participant=person, answered_at=now)
        if _merge(answers[pair], entry, outcome):
            if answers[pair].started_at:
                raise at_line(
                    entry.line,
                    f"{person.name} answered this item here. A file cannot change that.",
                )
            touched[pair] = answers[pair]
    for answer in touched.values():
        if answer.pk:
            answer.save(update_fields=["votes", "proposal", "seconds"])
    Assignment.objects.bulk_create([each for each in touched.values() if not each.pk], slots.BATCH)


def _merge(answer: Assignment, entry: Entry, outcome: Outcome) -> bool:
    """Return whether the answer has changed."""
    votes = {question.key: vote for question, vote in entry.votes.items()}
    changes = [outcome.count(answer.votes.get(key), vote) for key, vote in votes.items()]
    answer.votes |= votes
    if entry.proposal:
        changes.append(outcome.count(answer.proposal or None, entry.proposal))
        answer.proposal = entry.proposal
    if answer.seconds is None:
        answer.seconds = entry.seconds
    return any(changes)
