from urllib.parse import urlsplit

from django.db import models


class LanguageModel(models.Model):
    """The OpenAI-compatible server that editors may ask for rewrites. There is at most one row."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    enabled = models.BooleanField(default=False)
    address = models.CharField(max_length=500, blank=True)
    model = models.CharField(max_length=200, blank=True)
    key = models.CharField(max_length=4000, blank=True)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_language_model")]

    def __str__(self) -> str:
        return f"{self.model} at {self.host}"

    @classmethod
    def current(cls) -> "LanguageModel":
        return cls.objects.first() or cls()

    @property
    def host(self) -> str:
        return urlsplit(self.address).netloc

    @property
    def has_key(self) -> bool:
        return bool(self.key)
