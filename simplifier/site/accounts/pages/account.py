"""A member's own name, password and API tokens."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from simplifier.site.accounts.forms import NameForm, PasswordChangeForm, TokenForm
from simplifier.site.accounts.once import redirect_with_secret, render_with_secret
from simplifier.site.accounts.tokens import create_token
from simplifier.site.http.access import member_required, signed_in
from simplifier.site.models import Token


@member_required
@require_safe
def show(request: HttpRequest) -> HttpResponse:
    return _page(request)


@member_required
@require_POST
def rename(request: HttpRequest) -> HttpResponse:
    form = NameForm(request.POST, instance=signed_in(request))
    if not form.is_valid():
        return _page(request, name_form=form)
    form.instance.save(update_fields=["name"])
    messages.success(request, "Your name is saved.")
    return redirect("site:account")


@member_required
@require_POST
def change_password(request: HttpRequest) -> HttpResponse:
    form = PasswordChangeForm(request.POST, instance=signed_in(request))
    if not form.is_valid():
        return _page(request, password_form=form)
    form.user_with_password().save(update_fields=["password"])
    update_session_auth_hash(request, form.instance)
    messages.success(request, "Your password is changed. Other browsers are logged out.")
    return redirect("site:account")


@member_required
@require_POST
def add_token(request: HttpRequest) -> HttpResponse:
    form = TokenForm(request.POST, prefix="token")
    if not form.is_valid():
        return _page(request, token_form=form)
    _, secret = create_token(signed_in(request), **form.cleaned_data)
    return redirect_with_secret(request, reverse("site:account"), secret)


@member_required
@require_POST
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    get_object_or_404(signed_in(request).tokens, pk=pk).delete()
    messages.success(request, "The token is revoked.")
    return redirect("site:account")


def _page(request: HttpRequest, **context: Any) -> HttpResponse:
    user = signed_in(request)
    blank = {
        "name_form": NameForm(instance=user),
        "password_form": PasswordChangeForm(),
        "token_form": TokenForm(prefix="token", initial={"scope": Token.Scope.CHECK}),
        "tokens": user.tokens.all(),
    }
    return render_with_secret(request, "site/account.html", blank | context)
