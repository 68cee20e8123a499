"""Admins invite people, change their roles and reset their passwords."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from simplifier.site.accounts import links
from simplifier.site.accounts.forms import InvitationForm, MemberForm
from simplifier.site.accounts.members import save_member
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
    link, path = links.invite(by=signed_in(request), **form.cleaned_data)
    return _list(request, form=InvitationForm(), link=link, url=public_link(request, path))


@admin_required
@require_POST
def withdraw(request: HttpRequest, pk: int) -> HttpResponse:
    get_object_or_404(links.open_invitations(), pk=pk).delete()
    messages.success(request, "The invitation is withdrawn.")
    return redirect("site:people")


@admin_required
@require_http_methods(["GET", "HEAD", "POST"])
def person(request: HttpRequest, pk: int) -> HttpResponse:
    member = get_object_or_404(User, pk=pk, is_guest=False)
    form = MemberForm(request.POST or None, instance=member)
    if form.is_valid():
        try:
            save_member(member, by=signed_in(request))
        except Conflict as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, f"The changes to {member.display_name} are saved.")
            return redirect("site:people")
    return render(request, "site/person.html", {"member": member, "form": form})


@admin_required
@require_POST
def reset_password(request: HttpRequest, pk: int) -> HttpResponse:
    member = get_object_or_404(User, pk=pk, is_guest=False)
    link, path = links.offer_reset(member, by=signed_in(request))
    context = {"member": member, "form": MemberForm(instance=member), "link": link}
    return render(request, "site/person.html", {**context, "url": public_link(request, path)})


def _list(request: HttpRequest, **context: Any) -> HttpResponse:
    query = request.GET.get("q", "").strip()
    matches = Q(username__icontains=query) | Q(name__icontains=query)
    members = Paginator(User.objects.filter(matches, is_guest=False), PAGE_SIZE)
    context["page"] = members.get_page(request.GET.get("page"))
    context["invitations"] = links.open_invitations()
    return render(request, "site/people.html", {"query": query, **context})
