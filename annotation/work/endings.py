"""What a participant is told when there is no item for them, and what they should do next.

By Prolific's rules, whoever did work gets the completion code. Whoever failed a comprehension check
twice, or found nothing to do, returns their submission and is not rejected.
"""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.db import models

from annotation.models import Participant, Study

PROLIFIC_COMPLETION = "https://app.prolific.com/submissions/complete"
SUBMIT = "Submit this code on the site that sent you here."
RETURN = (
    "There is no completion code for you. If you came from Prolific, please return your "
    "submission there, which does not count against you. On another site, return the task."
)
WAIT = (
    "If you cannot wait, message the researcher on the site that sent you here before your time "
    "runs out. If you have not started, you can return your submission there instead."
)


class Reason(models.TextChoices):
    DONE = "done"
    NO_WORK = "no_work"
    CLOSED = "closed"
    PAUSED = "paused"
    UNQUALIFIED = "unqualified"
    EXCLUDED = "excluded"
    LINK_OFF = "link_off"


NEWS = {
    Reason.DONE: ("Thank you", "There are no more items for you."),
    Reason.NO_WORK: ("No items are left", "Other people have taken all the items."),
    Reason.CLOSED: ("This study has closed", "It takes no more answers."),
    Reason.PAUSED: ("This study is paused", "You can go on when it opens again."),
    Reason.UNQUALIFIED: (
        "Thank you for trying",
        "You did not pass the qualification round in two tries, so there are no items for you.",
    ),
    Reason.EXCLUDED: (
        "Your part has ended",
        "The researcher has excluded you from this study. You can message them to ask why.",
    ),
    Reason.LINK_OFF: (
        "This study’s link is off",
        "The researcher has turned off the link that you came by, so you cannot answer any more.",
    ),
}


@dataclass(frozen=True)
class Ending:
    reason: Reason
    title: str
    message: str
    advice: str = ""
    code: str = ""

    @property
    def url(self) -> str:
        return f"{PROLIFIC_COMPLETION}?{urlencode({'cc': self.code})}" if self.code else ""


def ending(study: Study, participant: Participant, reason: Reason, done: int) -> Ending:
    title, message = NEWS[reason]
    if done:
        message += f" You answered {done} item{'s' * (done > 1)}, and your work is saved."
    if not participant.came_by_link:
        return Ending(reason, title, message)
    if reason == Reason.PAUSED:
        return Ending(reason, title, message, WAIT)
    code = study.completion_code if done else study.screen_out_code
    return Ending(reason, title, message, SUBMIT if code else RETURN, code)
