import hashlib

from django.db import models

from simplifier.site.models.users import Role, User


def digest(secret: str) -> str:
    """Secrets are long and random, so a fast hash is enough to keep them out of the database."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Token(models.Model):
    class Scope(models.TextChoices):
        CHECK = "check", "Only check text, for LibreOffice and other LanguageTool clients"
        FULL = "full", "Everything that you can do, for scripts that use the API"

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=100)
    scope = models.CharField(max_length=10, choices=Scope, default=Scope.FULL)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name


class AccountLink(models.Model):
    """A link that works once: it resets the password of ``user``, or else invites a new one."""

    digest = models.CharField(max_length=64, unique=True)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    role = models.CharField(max_length=10, choices=Role, default=Role.EDITOR)
    name = models.CharField(max_length=150, blank=True)
    created_by = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    expires_at = models.DateTimeField()

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"Reset for {self.user}" if self.user_id else f"Invitation as {self.role}"
