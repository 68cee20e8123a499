"""The rules for passwords and names, which the pages and the API share."""

from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest

from simplifier.site.accounts.members import editors
from simplifier.site.http.rates import client_address, limit
from simplifier.site.models import AccountLink, Role, Token, User


def _password_field(label: str, autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, strip=False, max_length=1000, widget=widget, **options)


def _new_password_field(label: str) -> forms.CharField:
    advice = "At least 10 characters. A few unrelated words work well."
    return _password_field(label, "new-password", help_text=advice, validators=[validate_password])


class LoginForm(auth_forms.AuthenticationForm):
    request: HttpRequest
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": "The username or the password is wrong.",
    }

    def clean(self) -> dict[str, Any]:
        limit("login_address", client_address(self.request))
        limit("login_account", self.cleaned_data.get("username", "").upper())
        return super().clean()


class PasswordForm(forms.ModelForm):
    """Leaves ``instance`` with its new password set, for the caller to save."""

    password = _new_password_field("New password")

    class Meta:
        model = User
        fields: tuple[str, ...] = ()

    def user_with_password(self) -> User:
        self.instance.set_password(self.cleaned_data["password"])
        return self.instance


class JoinForm(PasswordForm):
    password = _new_password_field("Password")

    class Meta(PasswordForm.Meta):
        fields = ("username", "name")
        labels = {"name": "Your name (optional)"}
        help_texts = {"name": "Teammates see it, and tracked changes in Word carry it."}
        widgets = {"username": forms.TextInput({"autocomplete": "username"})}


class PasswordChangeForm(PasswordForm):
    old_password = _password_field("Current password", "current-password")
    field_order = ["old_password", "password"]

    def clean_old_password(self) -> None:
        limit("login_account", self.instance.username.upper())
        if not self.instance.check_password(self.cleaned_data["old_password"]):
            raise forms.ValidationError("That is not your current password.")


def form_for_link(link: AccountLink, data: Any) -> PasswordForm:
    if link.user:
        return PasswordForm(data, instance=link.user)
    return JoinForm(data, instance=User(role=link.role))


class NameForm(forms.ModelForm):
    class Meta:
        model = User
        fields = ("name",)
        labels = {"name": "Your name"}


class MemberForm(forms.Form):
    """It sends back what it showed, so that an old page saves only what was changed on it."""

    name = forms.CharField(max_length=150, required=False, show_hidden_initial=True)
    role = forms.ChoiceField(choices=Role.choices, show_hidden_initial=True)

    @property
    def changes(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


class HandoverForm(forms.Form):
    to = forms.ModelChoiceField(editors(), label="New owner", to_field_name="username")


class InvitationForm(forms.ModelForm):
    class Meta:
        model = AccountLink
        fields = ("name", "role")
        labels = {"name": "Who is it for? (optional)"}


class TokenForm(forms.ModelForm):
    class Meta:
        model = Token
        fields = ("name", "scope")
        labels = {"name": "What is the token for?", "scope": "What may it do?"}
        widgets = {"scope": forms.RadioSelect}
