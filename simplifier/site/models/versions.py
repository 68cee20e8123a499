from django.db import models

from simplifier.site.models.users import User


class ModelVersion(models.Model):
    """An immutable model folder, whose ``files`` are names in storage. The shipped one has none."""

    name = models.CharField(max_length=200)
    files = models.JSONField(default=list)
    scores = models.JSONField(default=dict)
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
