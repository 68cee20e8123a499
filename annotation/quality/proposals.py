"""The substitutes that annotators type in. Nobody judges them, so they need a seconder."""

import re
from collections import Counter, defaultdict
from datetime import datetime

from annotation.models import Assignment, Item, Ruling, Study
from annotation.models.items import LONGEST_WORDING, PROPOSAL
from simplifier.text.tokens import normal_form

SECONDERS = 2
_WORDS = re.compile(r"[^\W\d_]{2,}(?:[ '-][^\W\d_]+)*|a [^\W\d_]+(?:[ '-][^\W\d_]+)*")
_REMARK = re.compile(
    r"""(no|none|nothing|na|nil|null|nan|nope|nah|not|idk|dunno|ok|okay|yes|same|fine|good|skip
        |pass|unsure|unknown|blank|empty|keep|leave|test|thanks|thank\ you|xx+)
    |(no|none|nothing|i|i'm|it|it's|its|we|they|this|that|that's|these|there|all|already)
        \ (?!longer).*
    |not\ (sure|applicable|needed|available|really|any)\b.*
    |(do\ not|don't|dont|can't|cant|cannot|can\ not)\ (know|think|find|say|have)\b.*
    |.*\b(as\ is|as\ it\ is|above|original|substitutes?|suggestions?|synonyms?)
    |.*\bis\ (fine|good|ok|best)
    |(keep|leave)\ it\b.*|(looks|seems)\ (fine|good|ok)|same\ word""",
    re.VERBOSE,
)
"""What people write in an optional field when they have nothing to propose."""


def agreed_proposals(study: Study, until: datetime | None = None) -> dict[Item, list[str]]:
    """An item that nobody has answered has those that came in a file of labels."""
    answers = Assignment.objects.answers().filter(item__study=study)
    imported = Ruling.objects.filter(item__study=study, question__startswith=f"{PROPOSAL}:")
    if until:
        answers, imported = (
            answers.filter(answered_at__lte=until),
            imported.filter(made_at__lte=until),
        )
    needed = min(SECONDERS, study.answers_per_item)
    counts: dict[Item, Counter[str]] = defaultdict(Counter)
    for answer in answers.filter(slot__isnull=False).exclude(proposal="").select_related("item"):
        counts[answer.item][normal_form(answer.proposal).lower()] += 1
    for label in imported.exclude(item__in=answers.values("item")).select_related("item"):
        counts[label.item][label.question.partition(":")[2]] = needed
    return {
        item: sorted(w for w, count in said.items() if count >= needed and is_substitute(w, item))
        for item, said in counts.items()
    }


def is_substitute(wording: str, item: Item) -> bool:
    """Whether it is a few words that could stand for the target: no remark, and no sentence."""
    words = wording.split()
    if not _WORDS.fullmatch(wording) or _REMARK.fullmatch(wording) or len(words) > LONGEST_WORDING:
        return False
    before, after = (re.findall(r"[\w']+", side.lower()) for side in (item.before, item.after))
    repeats_context = len(words) > 1 and (words[:1] == before[-1:] or words[-1:] == after[:1])
    return not repeats_context and f" {item.target.lower()} " not in f" {wording} "
