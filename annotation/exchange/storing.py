"""Merges a file's entries into a study, in the caller's transaction."""

from collections import defaultdict

from annotation.exchange.entries import Entry, at_line
from annotation.exchange.outcome import Outcome
from annotation.exchange.storing_answers import store_answers, take_rejections
from annotation.exchange.storing_labels import store_labels
from annotation.models import Item, Question, Study
from annotation.models.items import PROPOSAL, item_key
from annotation.work import slots
from simplifier.site.http.errors import Conflict
from simplifier.site.models import User


def store(study: Study, entries: list[Entry], by: User | None, outcome: Outcome) -> None:
    study.hold()
    if not study.is_built:
        raise Conflict("This study has no items yet, so nothing can be imported into it.")
    slots.release_expired(study)
    entries = take_rejections(study, entries, outcome)
    items = {item.key: item for item in study.items.all()}
    if study.is_imported or study.is_copy:
        _extend_items(study, items, entries)
    else:
        _check_items(items, entries)
    store_answers(study, items, [entry for entry in entries if entry.annotator], outcome)
    store_labels(study, items, [entry for entry in entries if not entry.annotator], by, outcome)


def _asked(entry: Entry) -> list[Question]:
    return [question for question in entry.votes if question.asks != PROPOSAL]


def _check_items(items: dict[str, Item], entries: list[Entry]) -> None:
    questions = {key: {each.key for each in item.questions} for key, item in items.items()}
    for entry in entries:
        if entry.key not in items or not {q.key for q in _asked(entry)} <= questions[entry.key]:
            advice = (
                "If you have deleted its item, remove the line."
                if entry.study
                else "To add new ones, import the file without choosing a study."
            )
            raise at_line(entry.line, f"this study has no such text, word or substitute. {advice}")


def _extend_items(study: Study, items: dict[str, Item], entries: list[Entry]) -> None:
    """Make the items that are missing, and add new questions to the others."""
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
            items[entry.key].min_marks = int(study.marks_words)
        if (item := items[entry.key]).pk is None:
            vars(item).update(entry.item)
        asked[entry.key] += _asked(entry)
    for key, questions in asked.items():
        _add_questions(study, items[key], questions)
    Item.objects.bulk_create([item for item in items.values() if not item.pk], slots.BATCH)


def _add_questions(study: Study, item: Item, questions: list[Question]) -> None:
    known = {question.key for question in item.questions}
    new = [each for each in dict.fromkeys(questions) if each.key not in known]
    if study.marks_words:
        spans = {(start, end): counts for start, end, counts in item.tokens}
        spans |= {(each.start, each.end): True for each in new}
        item.tokens = sorted([*span, counts] for span, counts in spans.items())
    else:
        wordings = item.rewrites if study.judges_rewrites else item.candidates
        for each in new:
            if not any(each._replace(substitute=wording).key == each.key for wording in wordings):
                wordings.append(each.substitute)
        plain = [[item.before, item.after]] * len(item.candidates)
        item.contexts = (item.contexts + plain)[: len(plain)]
    if item.pk and new:
        item.save()
