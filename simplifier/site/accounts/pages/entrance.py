"""Getting in: the start page, logging in, and one-time links."""

from typing import Any

from django.contrib.auth import login, views
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from simplifier.site.accounts.forms import LoginForm, form_for_link
from simplifier.site.accounts.links import find_link, redeem
from simplifier.site.accounts.members import admins
from simplifier.site.http.access import member_or_guest_required, signed_in
from simplifier.site.http.rates import client_address, limit


@member_or_guest_required
def home(request: HttpRequest) -> HttpResponse:
    return redirect("/documents/" if signed_in(request).can_edit else "/annotate/")


class LoginView(views.LoginView):
    form_class = LoginForm
    template_name = "site/login.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(is_new=not admins().exists(), **context)


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, secret: str) -> HttpResponse:
    limit("account_link", client_address(request))
    link = find_link(secret)
    form = form_for_link(link, request.POST or None)
    if form.is_valid():
        redeem(link, user := form.user_with_password())
        login(request, user)
        return redirect("site:home")
    return render(request, "site/join.html", {"form": form, "link": link})
