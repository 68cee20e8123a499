"""Which document or study a job is for."""

from collections import defaultdict
from collections.abc import Iterable

from simplifier.site.hooks import SUBJECTS, Subject
from simplifier.site.models import Job, User


def subjects_of(jobs: Iterable[Job], viewer: User) -> dict[str, Subject]:
    """Describe each ``Job.subject`` that an app knows, in one query for each kind."""
    ids: dict[str, set[str]] = defaultdict(set)
    for job in jobs:
        kind, _, id = job.subject.partition(":")
        ids[kind].add(id)
    return {
        f"{kind}:{id}": subject
        for kind in ids.keys() & SUBJECTS
        for id, subject in SUBJECTS[kind](ids[kind], viewer).items()
    }
