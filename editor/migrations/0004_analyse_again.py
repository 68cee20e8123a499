"""Forget each stored analysis, which has another form now. Opening a document makes it again."""

from typing import Any

from django.db import migrations


def forget_analysis(apps: Any, schema_editor: Any) -> None:
    blocks = apps.get_model("editor", "Block").objects
    apps.get_model("editor", "Flag").objects.all().delete()
    apps.get_model("editor", "Document").objects.update(basis="")
    blocks.update(sentences=[], words=[], spared=[], basis="")
    for pk, kept in list(blocks.exclude(kept=[]).values_list("pk", "kept")):
        blocks.filter(pk=pk).update(kept=[[*entry, "word"] for entry in kept])


class Migration(migrations.Migration):
    dependencies = [("editor", "0003_findings_by_kind")]
    operations = [migrations.RunPython(forget_analysis, migrations.RunPython.noop)]
