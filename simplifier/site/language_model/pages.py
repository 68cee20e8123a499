"""An admin names the organisation's language model."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from simplifier.errors import InputError
from simplifier.site.http.access import admin_required
from simplifier.site.language_model.configuration import configure
from simplifier.site.models import LanguageModel


class SettingsForm(forms.Form):
    """It sends back what it showed, so that an old page cannot switch rewrites on again."""

    address = forms.CharField(
        max_length=500,
        required=False,
        show_hidden_initial=True,
        help_text="Of an OpenAI-compatible server, such as http://127.0.0.1:8080/v1.",
    )
    model = forms.CharField(
        max_length=200,
        required=False,
        show_hidden_initial=True,
        help_text="Its name on that server.",
    )
    key = forms.CharField(
        label="Key (if the server needs one)",
        max_length=4000,
        required=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    forget_key = forms.BooleanField(label="Forget the stored key", required=False)
    enabled = forms.BooleanField(
        label="Let editors send passages there", required=False, show_hidden_initial=True
    )

    def __init__(self, data: Any, stored: LanguageModel) -> None:
        shown = {name: getattr(stored, name) for name in ("address", "model", "enabled")}
        super().__init__(data, initial=shown)
        if stored.has_key:
            advice = "A key is stored. Leave this empty to keep it. Another host needs it again."
            self.fields["key"].help_text = advice
        else:
            del self.fields["forget_key"]

    @property
    def changes(self) -> dict[str, Any]:
        changes = {name: self.cleaned_data[name] for name in self.changed_data}
        return {"key": "", **changes} if changes.pop("forget_key", False) else changes


@admin_required
@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest) -> HttpResponse:
    stored = LanguageModel.current()
    form = SettingsForm(request.POST or None, stored)
    if form.is_valid():
        try:
            configure(**form.changes)
        except InputError as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, "The settings are saved.")
            return redirect("site:language-model")
    return render(request, "site/language_model.html", {"form": form, "stored": stored})
