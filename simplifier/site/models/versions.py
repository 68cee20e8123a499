from django.db import models

from simplifier.adapt.shipped import shipped_fingerprint
from simplifier.site.models.users import User


class ModelVersion(models.Model):
    """An immutable model folder, whose ``files`` are names in storage. The shipped one has none.

    If it holds corrections, they were fitted to the labels given up to ``labels_until``, on top of
    the shipped model whose fingerprint it ``corrects``.
    """

    name = models.CharField(max_length=200)
    files = models.JSONField(default=list)
    scores = models.JSONField(default=dict)
    corrects = models.CharField(max_length=16, blank=True)
    labels_until = models.DateTimeField(null=True)
    is_shipped = models.BooleanField(default=False)
    is_active = models.BooleanField(default=False)
    based_on = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    replaced = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    created_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    activated_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["is_active"], condition=models.Q(is_active=True), name="one_active_model"
            ),
            models.UniqueConstraint(
                fields=["is_shipped"], condition=models.Q(is_shipped=True), name="one_shipped_model"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def needs_refit(self) -> bool:
        return bool(self.corrects) and self.corrects != shipped_fingerprint()
