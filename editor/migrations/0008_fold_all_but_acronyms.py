"""Only an acronym is apart from the word that it spells. A longer word in capitals is not."""

import re
from typing import Any

from django.db import migrations, models


def fold(apps: Any, schema_editor: Any) -> None:
    terms = apps.get_model("editor", "Term").objects
    for pk, phrase, folded in list(terms.values_list("pk", "phrase", "folded")):
        if (new := phrase if re.fullmatch("[A-Z]{2,5}s?", phrase) else phrase.lower()) != folded:
            terms.filter(pk=pk).update(folded=new)


class Migration(migrations.Migration):
    dependencies = [("editor", "0007_meaning_warnings")]
    operations = [
        migrations.AlterField(
            "term",
            "folded",
            models.TextField(
                help_text="In lower case unless an acronym. SQLite cannot work it out."
            ),
        ),
        migrations.RunPython(fold, migrations.RunPython.noop),
    ]
