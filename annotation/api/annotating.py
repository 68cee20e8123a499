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
from annotation.models.items import MAX_WORDING, VERDICTS
from annotation.work import links, participants
from annotation.work.answers import (
    Answer,
    own_assignment,
    shuffled_candidates,
    shuffled_rewrites,
    submit,
)
from annotation.work.endings import Reason
from annotation.work.turns import State, next_turn
from simplifier.site.accounts.tokens import create_token
from simplifier.site.http.access import signed_in
from simplifier.site.http.api.permissions import IsMemberOrGuest
from simplifier.site.http.rates import client_address, limit
from simplifier.site.models import User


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
    """A passage has ``tokens`` and ``min_marks``; a sentence, ``candidates`` or ``rewrites``."""

    id = serializers.IntegerField()
    attempt = serializers.IntegerField(help_text="The try at qualifying, or 0 after that.")
    expires_at = serializers.DateTimeField()
    text = serializers.CharField(source="item.text")
    tokens = serializers.SerializerMethodField()
    min_marks = serializers.IntegerField(source="item.min_marks")
    start = serializers.IntegerField(source="item.start")
    end = serializers.IntegerField(source="item.end")
    candidates = serializers.SerializerMethodField()
    rewrites = serializers.SerializerMethodField()

    @extend_schema_field(ShownTokenSerializer(many=True))
    def get_tokens(self, assignment: Assignment) -> list[dict[str, int]]:
        return [{"start": start, "end": end} for start, end, _ in assignment.item.tokens]

    @extend_schema_field(ShownCandidateSerializer(many=True))
    def get_candidates(self, assignment: Assignment) -> list[dict[str, str]]:
        return [vars(each) for each in shuffled_candidates(assignment.item, assignment.pk)]

    def get_rewrites(self, assignment: Assignment) -> list[str]:
        return shuffled_rewrites(assignment.item, assignment.pk)


class EndingSerializer(serializers.Serializer[Any]):
    reason = serializers.ChoiceField(Reason.choices)
    message = serializers.CharField(help_text="What has happened.")
    advice = serializers.CharField(help_text="What to do on the crowd platform.")


class TurnSerializer(serializers.Serializer[Any]):
    state = serializers.ChoiceField(State.choices)
    done = serializers.IntegerField()
    total = serializers.IntegerField()
    assignment = AssignmentSerializer(allow_null=True)
    ending = EndingSerializer(allow_null=True)
    completion_code = serializers.CharField(source="ending.code", default="")
    completion_url = serializers.CharField(source="ending.url", default="")


class JudgmentSerializer(serializers.Serializer[Any]):
    candidate = serializers.CharField()
    fits = serializers.BooleanField()
    simpler = serializers.BooleanField()


class VerdictSerializer(serializers.Serializer[Any]):
    rewrite = serializers.CharField(trim_whitespace=False)
    verdict = serializers.ChoiceField(list(VERDICTS))


class AnswerSerializer(serializers.Serializer[Any]):
    marked = serializers.ListField(
        child=serializers.IntegerField(),
        max_length=1000,
        required=False,
        help_text="Indexes into `tokens`.",
    )
    judgments = serializers.ListField(child=JudgmentSerializer(), max_length=20, required=False)
    verdicts = serializers.ListField(child=VerdictSerializer(), max_length=20, required=False)
    proposal = serializers.CharField(max_length=MAX_WORDING, allow_blank=True, required=False)


class ReceiptSerializer(serializers.Serializer[Assignment]):
    id = serializers.IntegerField()
    answered_at = serializers.DateTimeField()


class ArrivalSerializer(serializers.Serializer[Any]):
    secret = serializers.CharField(help_text="The last part of the study link.")
    participant = serializers.CharField(help_text="An id such as Prolific's.")
    session = serializers.CharField(required=False, help_text="Such as Prolific's SESSION_ID.")
    return_code = serializers.CharField(required=False, help_text="From the first admission.")


class AdmissionSerializer(serializers.Serializer[Any]):
    token = serializers.CharField(help_text="It grants this study and nothing else.")
    return_code = serializers.CharField(help_text="Needed to enter again with this id.")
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
        """Enter a study as a guest. To come back, give the `return_code` or the same `session`."""
        limit("study_link", client_address(request))
        arrival = ArrivalSerializer(data=request.data)
        arrival.is_valid(raise_exception=True)
        study = links.linked_study(arrival.validated_data.pop("secret"))
        guest = links.admit_guest(study, links.Arrival(**arrival.validated_data))
        _, token = create_token(User.objects.get(participations=guest), "Study link")
        admission = {"token": token, "return_code": guest.return_code, "study": study}
        return Response(AdmissionSerializer(admission).data)
