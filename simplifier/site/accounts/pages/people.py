"""Admins invite people, change their roles and reset their passwords."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from simplifier.site.accounts import links, members
from simplifier.site.accounts.forms import HandoverForm, InvitationForm, MemberForm
from simplifier.site.accounts.once import redirect_with_secret, render_with_secret
from simplifier.site.http.access import admin_required, signed_in
from simplifier.site.http.addresses import public_link
from simplifier.site.http.errors import Conflict
from simplifier.site.models import User

PAGE_SIZE = 50


@admin_required
@require_safe
def people(request: HttpRequest) -> HttpResponse:
    return _list(request, form=InvitationForm())


@admin_required
@require_POST
def invite(request: HttpRequest) -> HttpResponse:
    form = InvitationForm(request.POST)
    if not form.is_valid():
        return _list(request, form=form)
    _, path = links.invite(by=signed_in(request), **form.cleaned_data)
    return redirect_with_secret(request, reverse("site:people"), public_link(request, path))


@admin_required
@require_POST
def withdraw(request: HttpRequest, pk: int) -> HttpResponse:
    get_object_or_404(links.open_invitations(), pk=pk).delete()
    messages.success(request, "The invitation is withdrawn.")
    return redirect("site:people")


@admin_required
@require_http_methods(["GET", "HEAD", "POST"])
def person(request: HttpRequest, pk: int) -> HttpResponse:
    member = _member(pk)
    form = _member_form(member, request.POST or None)
    if form.is_valid():
        try:
            members.change_member(member, signed_in(request), **form.changes)
        except Conflict as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, f"The changes to {member.display_name} are saved.")
            return redirect("site:people")
    return _person(request, pk, form=form)


@admin_required
@require_POST
def set_active(request: HttpRequest, pk: int, is_active: bool) -> HttpResponse:
    members.change_member(member := _member(pk), signed_in(request), is_active=is_active)
    outcome = "can log in again" if is_active else "is removed"
    messages.success(request, f"{member.display_name} {outcome}.")
    return redirect("site:person", pk)


@admin_required
@require_POST
def hand_over(request: HttpRequest, pk: int) -> HttpResponse:
    member, form = _member(pk), HandoverForm(request.POST)
    if not form.is_valid():
        return _person(request, pk, handover_form=form)
    count = members.hand_over(member, heir := form.cleaned_data["to"])
    messages.success(request, f"{heir.display_name} was given {count} document{pluralize(count)}.")
    return redirect("site:person", pk)


@admin_required
@require_POST
def reset_password(request: HttpRequest, pk: int) -> HttpResponse:
    _, path = links.offer_reset(_member(pk), by=signed_in(request))
    page = reverse("site:person", args=[pk])
    return redirect_with_secret(request, page, public_link(request, path))


def _member(pk: int) -> User:
    return get_object_or_404(User, pk=pk, is_guest=False)


def _member_form(member: User, data: Any = None) -> MemberForm:
    return MemberForm(data, initial={"name": member.name, "role": member.role})


def _person(request: HttpRequest, pk: int, **forms: Any) -> HttpResponse:
    member = _member(pk)
    blank = {"member": member, "form": _member_form(member), "handover_form": HandoverForm()}
    return render_with_secret(request, "site/person.html", blank | forms)


def _list(request: HttpRequest, **context: Any) -> HttpResponse:
    query = request.GET.get("q", "").strip()
    matches = Q(username__icontains=query) | Q(name__icontains=query)
    found = Paginator(User.objects.filter(matches, is_guest=False), PAGE_SIZE)
    context["page"] = found.get_page(request.GET.get("page"))
    context["invitations"] = links.open_invitations()
    return render_with_secret(request, "site/people.html", {"query": query, **context})
