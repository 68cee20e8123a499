from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("editor", "0006_store_encodings"),
    ]

    operations = [
        migrations.RemoveField(model_name="document", name="reader_version"),
        migrations.AddField(
            model_name="block",
            name="compared",
            field=models.PositiveIntegerField(
                default=0, help_text="The revision that they are of."
            ),
        ),
        migrations.AddField(
            model_name="block",
            name="warnings",
            field=models.JSONField(default=list, help_text="Where its meaning may have changed."),
        ),
    ]
