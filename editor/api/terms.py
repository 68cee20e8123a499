"""Keep the personal and the team glossary."""

from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from editor.access import open_document
from editor.api.base import A_FILE, SearchSerializer, Shape, View, download
from editor.exports import CSV
from editor.glossary.spreadsheets import export_terms, import_terms
from editor.glossary.terms import add_to_document, save_term
from editor.models import Access, Rule, Term
from editor.search import patterns
from simplifier.formats.files import Export
from simplifier.site.http.errors import TooLarge
from simplifier.site.models import User

SCOPES = ("personal", "team")
LARGEST_FILE = 10 * 2**20


class ScopeSerializer(Shape):
    scope = serializers.ChoiceField(SCOPES, default="personal")


class TermSerializer(ScopeSerializer):
    id = serializers.IntegerField(read_only=True)
    phrase = serializers.CharField(max_length=200)
    rule = serializers.ChoiceField(Rule.choices)
    replacement = serializers.CharField(default="", allow_blank=True, max_length=200)
    definition = serializers.CharField(default="", allow_blank=True, max_length=500)


class NewTermSerializer(TermSerializer):
    document = serializers.UUIDField(
        required=False, help_text="Someone else's document, in which the term should hold too."
    )


class TermQuerySerializer(SearchSerializer):
    scope = serializers.ChoiceField(SCOPES, required=False, allow_blank=True)
    rule = serializers.ChoiceField(Rule.choices, required=False, allow_blank=True)


class GlossaryFileSerializer(ScopeSerializer):
    file = serializers.FileField(allow_empty_file=True)


class ImportedTermsSerializer(Shape):
    created = serializers.IntegerField()
    updated = serializers.IntegerField()
    warnings = serializers.ListField(child=serializers.CharField(), required=False)


class GlossaryView(View):
    serializer_class = TermSerializer

    def owner(self, scope: str) -> User | None:
        return self.user if scope == "personal" else None

    def terms(self, scope: str | None = None) -> QuerySet[Term]:
        return (
            Term.objects.filter(owner=self.owner(scope)) if scope else Term.objects.of(self.user.pk)
        )

    def filled(self, term: Term, fields: dict[str, Any]) -> Term:
        term.owner = self.owner(fields.pop("scope", term.scope))
        for name, value in fields.items():
            setattr(term, name, value)
        return term


class TermsView(GlossaryView):
    @extend_schema(parameters=[TermQuerySerializer], responses=TermSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your terms and the team's, in alphabetical order."""
        query = self.query(TermQuerySerializer)
        terms = self.terms(query.get("scope"))
        for word in patterns(query["search"]):
            terms = terms.filter(
                Q(phrase__regex=word) | Q(replacement__regex=word) | Q(definition__regex=word)
            )
        if rule := query.get("rule"):
            terms = terms.filter(rule=rule)
        return self.page(terms, TermSerializer().to_representation)

    @extend_schema(request=NewTermSerializer, responses={201: TermSerializer})
    def post(self, request: Request) -> Response:
        """Add a term. It takes effect on open documents."""
        body = self.body(NewTermSerializer)
        id = body.pop("document", None)
        term, document = self.filled(Term(), body), id and open_document(self.user, id, Access.EDIT)
        if document and document.owner_id != self.user.pk:
            return Response(TermSerializer(add_to_document(term, document)).data, 201)
        return Response(TermSerializer(save_term(term)).data, 201)


class OneTermView(GlossaryView):
    def get(self, request: Request, id: int) -> Response:
        """One of your terms, or of the team's."""
        return Response(TermSerializer(get_object_or_404(self.terms(), pk=id)).data)

    def patch(self, request: Request, id: int) -> Response:
        """Change a term, or move it to the other glossary."""
        term = get_object_or_404(self.terms(), pk=id)
        changed = self.filled(term, self.body(TermSerializer, partial=True))
        return Response(TermSerializer(save_term(changed)).data)

    def delete(self, request: Request, id: int) -> Response:
        """Remove a term."""
        get_object_or_404(self.terms(), pk=id).delete()
        return Response(status=204)


class ImportView(GlossaryView):
    @extend_schema(
        request={"multipart/form-data": GlossaryFileSerializer}, responses=ImportedTermsSerializer
    )
    def post(self, request: Request) -> Response:
        """Add or update terms from a CSV file with `term`, `rule`, `replacement`, `definition`."""
        body = self.body(GlossaryFileSerializer)
        if body["file"].size > LARGEST_FILE:
            raise TooLarge(f"A glossary file can be {LARGEST_FILE // 2**20} MB at most.")
        return Response(import_terms(self.owner(body["scope"]), body["file"].read()))


class ExportView(GlossaryView):
    @extend_schema(parameters=[ScopeSerializer], responses=A_FILE)
    def get(self, request: Request) -> HttpResponse:
        """A glossary as CSV."""
        scope = self.query(ScopeSerializer)["scope"]
        return download(Export(f"{scope} glossary.csv", export_terms(self.terms(scope)), CSV))
