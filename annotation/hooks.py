"""What the site's administration needs to know of studies."""

from collections.abc import Collection

from annotation.models import Study
from simplifier.site.hooks import SUBJECTS, Subject
from simplifier.site.models import User


def describe(ids: Collection[str], viewer: User) -> dict[str, Subject]:
    studies = Study.objects.filter(pk__in=ids if viewer.is_admin else ())
    return {id: Subject(f"Study {id}") for id in ids} | {
        str(id): Subject(name, f"/studies/{id}/") for id, name in studies.values_list("pk", "name")
    }


SUBJECTS["study"] = describe
