"""For annotators: their studies, one item at a time, and the way in by a study link."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from annotation.models import Assignment, Study
from annotation.models.items import MAX_WORDING
from annotation.work import participants
from annotation.work.answers import Answer, own_assignment, shuffled_candidates, submit
from annotation.work.turns import State, next_turn
from simplifier.site.accounts.tokens import create_token
from simplifier.site.http.access import signed_in
from simplifier.site.http.api.permissions import IsMemberOrGuest
from simplifier.site.http.rates import client_address, limit


class OfferedStudySerializer(serializers.ModelSerializer[Study]):
    class Meta:
        model = Study
        fields = read_only_fields = ("id", "name", "kind", "status", "instructions")


class ShownTokenSerializer(serializers.Serializer[Any]):
    start = serializers.IntegerField()
    end = serializers.IntegerField()


class ShownCandidateSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    before = serializers.CharField()
    after = serializers.CharField()


class AssignmentSerializer(serializers.Serializer[Assignment]):
    """A passage has ``tokens`` and ``min_marks``; a sentence has a span and ``candidates``."""

    id = serializers.IntegerField()
    attempt = serializers.IntegerField(help_text="The try at qualifying, or 0 after that.")
    expires_at = serializers.DateTimeField()
    text = serializers.CharField(source="item.text")
    tokens = serializers.SerializerMethodField()
    min_marks = serializers.IntegerField(source="item.min_marks")
    start = serializers.IntegerField(source="item.start")
    end = serializers.IntegerField(source="item.end")
    candidates = serializers.SerializerMethodField()

    @extend_schema_field(ShownTokenSerializer(many=True))
    def get_tokens(self, assignment: Assignment) -> list[dict[str, int]]:
        return [{"start": start, "end": end} for start, end, _ in assignment.item.tokens]

    @extend_schema_field(ShownCandidateSerializer(many=True))
    def get_candidates(self, assignment: Assignment) -> list[dict[str, str]]:
        return [vars(each) for each in shuffled_candidates(assignment.item, assignment.pk)]


class TurnSerializer(serializers.Serializer[Any]):
    state = serializers.ChoiceField(State.choices)
    done = serializers.IntegerField()
    total = serializers.IntegerField()
    assignment = AssignmentSerializer(allow_null=True)
    completion_code = serializers.CharField()
    completion_url = serializers.CharField()


class JudgmentSerializer(serializers.Serializer[Any]):
    candidate = serializers.CharField()
    fits = serializers.BooleanField()
    simpler = serializers.BooleanField()


class AnswerSerializer(serializers.Serializer[Any]):
    marked = serializers.ListField(
        child=serializers.IntegerField(),
        max_length=1000,
        required=False,
        help_text="Indexes into `tokens`.",
    )
    judgments = serializers.ListField(child=JudgmentSerializer(), max_length=20, required=False)
    proposal = serializers.CharField(max_length=MAX_WORDING, allow_blank=True, required=False)


class ReceiptSerializer(serializers.Serializer[Assignment]):
    id = serializers.IntegerField()
    answered_at = serializers.DateTimeField()


class ArrivalSerializer(serializers.Serializer[Any]):
    secret = serializers.CharField(help_text="The last part of the study link.")
    participant = serializers.CharField(help_text="An id such as Prolific's.")


class AdmissionSerializer(serializers.Serializer[Any]):
    token = serializers.CharField(help_text="It grants this study and nothing else.")
    study = OfferedStudySerializer()


class OfferedStudyViewSet(viewsets.ReadOnlyModelViewSet[Study]):
    """The studies that you may annotate."""

    permission_classes = [IsMemberOrGuest]
    serializer_class = OfferedStudySerializer
    queryset = Study.objects.none()

    def get_queryset(self) -> QuerySet[Study]:
        return participants.studies_of(signed_in(self.request))

    @extend_schema(request=None, responses=TurnSerializer)
    @action(detail=True, methods=["post"])
    def next(self, request: Request, pk: str) -> Response:
        """Lease your next item. Until you answer it, you get the same one again."""
        return Response(TurnSerializer(next_turn(self.get_object(), signed_in(request))).data)


class AnswerView(APIView):
    permission_classes = [IsMemberOrGuest]

    @extend_schema(request=AnswerSerializer, responses=ReceiptSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Answer an item that was leased to you. Sending it again changes nothing."""
        assignment = own_assignment(signed_in(request), id)
        answer = AnswerSerializer(data=request.data)
        answer.is_valid(raise_exception=True)
        return Response(ReceiptSerializer(submit(assignment, Answer(**answer.validated_data))).data)


class ArrivalView(APIView):
    authentication_classes = []
    permission_classes = [AllowAny]

    @extend_schema(request=ArrivalSerializer, responses=AdmissionSerializer)
    def post(self, request: Request) -> Response:
        """Enter a study as a guest. The same id always leads to the same participant."""
        limit("study_link", client_address(request))
        arrival = ArrivalSerializer(data=request.data)
        arrival.is_valid(raise_exception=True)
        study = participants.linked_study(arrival.validated_data["secret"])
        guest = participants.admit_guest(study, arrival.validated_data["participant"])
        _, token = create_token(guest, "Study link")
        return Response(AdmissionSerializer({"token": token, "study": study}).data)
