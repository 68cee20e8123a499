from django.db import models


class RateWindow(models.Model):
    """How much of one rate one client has used. The key is a hash, so no address is kept."""

    key = models.CharField(max_length=64, primary_key=True)
    used = models.PositiveIntegerField()
    ends_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key
