from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("editor", "0002_terms_in_documents"),
    ]

    operations = [
        migrations.RenameField(
            model_name="block",
            old_name="model",
            new_name="basis",
        ),
        migrations.RemoveField(
            model_name="block",
            name="overrides",
        ),
        migrations.RemoveField(
            model_name="block",
            name="passives",
        ),
        migrations.RemoveField(
            model_name="document",
            name="defined_terms",
        ),
        migrations.RemoveField(
            model_name="flag",
            name="explanation",
        ),
        migrations.RemoveField(
            model_name="flag",
            name="preferred",
        ),
        migrations.AddField(
            model_name="block",
            name="context",
            field=models.JSONField(default=dict, help_text="What the last survey said of it."),
        ),
        migrations.AddField(
            model_name="block",
            name="spared",
            field=models.JSONField(default=list, help_text="The words that any decision keeps."),
        ),
        migrations.AddField(
            model_name="decision",
            name="finding",
            field=models.CharField(default="word", help_text="The kind of finding.", max_length=20),
        ),
        migrations.AddField(
            model_name="document",
            name="checks_off",
            field=models.JSONField(default=list, help_text="The kinds of finding not looked for."),
        ),
        migrations.AddField(
            model_name="document",
            name="dialect",
            field=models.CharField(blank=True, help_text="If an editor chose one.", max_length=5),
        ),
        migrations.AddField(
            model_name="document",
            name="encoding",
            field=models.CharField(blank=True, help_text="Of a file that is text.", max_length=40),
        ),
        migrations.AddField(
            model_name="document",
            name="found_dialect",
            field=models.CharField(blank=True, max_length=5),
        ),
        migrations.AddField(
            model_name="document",
            name="surveyed",
            field=models.CharField(
                blank=True, help_text="Its state at the last survey.", max_length=80
            ),
        ),
        migrations.AddField(
            model_name="document",
            name="target_grade",
            field=models.FloatField(help_text="By default its audience's.", null=True),
        ),
        migrations.AddField(
            model_name="flag",
            name="context",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="flag",
            name="kind",
            field=models.CharField(default="word", max_length=20),
        ),
        migrations.AddField(
            model_name="flag",
            name="locked",
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.AddField(
            model_name="flag",
            name="message",
            field=models.TextField(blank=True),
        ),
        migrations.AlterField(
            model_name="block",
            name="kept",
            field=models.JSONField(
                default=list, help_text="[start, end, the decision's key, its kind]"
            ),
        ),
        migrations.AlterField(
            model_name="block",
            name="sentences",
            field=models.JSONField(default=list, help_text="[start, end, words, syllables]"),
        ),
        migrations.AlterField(
            model_name="block",
            name="words",
            field=models.JSONField(
                default=list, help_text="[start, end, percent, tag, spared, level]"
            ),
        ),
    ]
