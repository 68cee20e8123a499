from typing import Any

import django.db.models.functions.text
from django.db import migrations, models


def keep_capitals(apps: Any, schema_editor: Any) -> None:
    terms = apps.get_model("editor", "Term").objects
    for pk, phrase in list(terms.values_list("pk", "phrase")):
        if phrase.isupper():
            terms.filter(pk=pk).update(folded=phrase)


class Migration(migrations.Migration):
    dependencies = [
        ("editor", "0001_initial"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="term",
            options={"ordering": [django.db.models.functions.text.Lower("folded"), "id"]},
        ),
        migrations.AddField(
            model_name="term",
            name="documents",
            field=models.ManyToManyField(
                help_text="See `added_to`.", related_name="+", to="editor.document"
            ),
        ),
        migrations.AlterField(
            model_name="term",
            name="folded",
            field=models.TextField(
                help_text="In lower case unless all capitals. SQLite cannot work it out."
            ),
        ),
        migrations.RunPython(keep_capitals, migrations.RunPython.noop),
    ]
