import uuid

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("annotation", "0004_fill_trusted_labels")]

    operations = [
        migrations.AlterField(
            model_name="study", name="uid", field=models.UUIDField(default=uuid.uuid4, unique=True)
        )
    ]
