"""Small studies with fixed items, so that most tests need no model."""

import re

from annotation.models import Item, Study
from annotation.models.items import item_key
from annotation.studies import defaults_of
from annotation.work.answers import Answer, submit
from annotation.work.turns import next_turn
from simplifier.site.models import Role, User

PASSAGE = "The 🙂 café will commence its arduous journey on day {}."
SENTENCE = "We need an additional room on day {}."
LONG = "We close on day {}, and you must bring a form and a pen."
REWRITES = ["We close on day {}. You must bring a form and a pen.", "On day {}:\n- a form\n- a pen"]
CANDIDATES = ["extra", "further", "spare"]
THE, CAFE, WILL, COMMENCE, ITS, ARDUOUS, JOURNEY, ON, DAY = range(9)
STOP_WORDS = {"The", "will", "its", "on"}


def make_study(kind="complexity", items=2, passage="{0}", **settings):
    """An open study. Its items differ only in a number."""
    fields = {"name": "Letters", "status": "open", **defaults_of(kind), **settings}
    study = Study(**fields)
    study.threshold = min(study.threshold, study.answers_per_item)
    study.save()
    make = {
        "complexity": lambda study, number: _passage(study, passage.format(PASSAGE.format(number))),
        "substitutes": _sentence,
        "rewrites": _rewritten,
    }[kind]
    Item.objects.bulk_create(make(study, number) for number in range(items))
    return study


def _passage(study, text):
    tokens = [[*w.span(), w[0] not in STOP_WORDS] for w in re.finditer(r"[^\W\d]+", text)]
    return Item(study=study, key=item_key(text), text=text, tokens=tokens, min_marks=1)


def _sentence(study, number):
    text = SENTENCE.format(number)
    start, end = re.search("additional", text).span()
    contexts = [["We need an " if c == "extra" else "We need a ", text[end:]] for c in CANDIDATES]
    return Item(
        study=study,
        key=item_key(text, start, end),
        text=text,
        start=start,
        end=end,
        candidates=CANDIDATES,
        contexts=contexts,
    )


def _rewritten(study, number):
    text, rewrites = LONG.format(number), [each.format(number) for each in REWRITES]
    return Item(study=study, key=item_key(text), text=text, rewrites=rewrites)


def people(count, name="person"):
    return [User.objects.create_user(f"{name}{n}", role=Role.ANNOTATOR) for n in range(count)]


def judgments(fits=("extra",), simpler=("extra",)):
    return [{"candidate": c, "fits": c in fits, "simpler": c in simpler} for c in CANDIDATES]


def answer(study, user, *marked, proposal="", spare=False, verdicts=("good", "meaning"), **fields):
    """Answer the user's next item, and return its assignment. ``spare`` likes that candidate."""
    assignment = next_turn(study, user).assignment
    if study.marks_words:
        given = Answer(marked or [ARDUOUS])
    elif study.judges_rewrites:
        pairs = zip(assignment.item.rewrites, verdicts, strict=True)
        given = Answer(verdicts=[{"rewrite": text, "verdict": said} for text, said in pairs])
    else:
        fields |= {"fits": ["spare"], "simpler": ["spare"]} if spare else {}
        given = Answer(judgments=judgments(**fields), proposal=proposal)
    return submit(assignment, given)


def key_of(item, token):
    start, end, _ = item.tokens[token]
    return f"complex:{start}-{end}"
