"""A study's figures, items and annotators, and what an admin does about them."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from annotation import studies
from annotation.models import Item, Participant, Purpose
from annotation.quality.annotators import records
from annotation.quality.review import review
from annotation.work.participants import set_excluded
from simplifier.site.http.access import signed_in
from simplifier.site.http.api.permissions import IsAdmin


class StudyProgressSerializer(serializers.Serializer[Any]):
    items = serializers.IntegerField()
    finished_items = serializers.IntegerField()
    answers = serializers.IntegerField()
    answers_wanted = serializers.IntegerField()
    items_by_answers = serializers.ListField(child=serializers.IntegerField())
    labels = serializers.IntegerField()
    disputed_items = serializers.IntegerField()


class AgreementSerializer(serializers.Serializer[Any]):
    questions = serializers.IntegerField(help_text="Those with two or more votes.")
    prevalence = serializers.FloatField(allow_null=True)
    observed = serializers.FloatField(allow_null=True)
    alpha = serializers.FloatField(allow_null=True, help_text="Krippendorff's.")
    kappa = serializers.FloatField(allow_null=True, help_text="Fleiss'.")
    kappa_questions = serializers.IntegerField()


class VoteCountSerializer(serializers.Serializer[Any]):
    votes = serializers.IntegerField()
    words = serializers.IntegerField()
    share = serializers.FloatField()
    examples = serializers.ListField(child=serializers.CharField())


class RankQualitySerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField(allow_null=True, help_text="Null means at any rank.")
    words = serializers.IntegerField()
    fits = serializers.FloatField()
    simpler = serializers.FloatField()
    both = serializers.FloatField()


class ReportSerializer(serializers.Serializer[Any]):
    progress = StudyProgressSerializer()
    agreement = serializers.DictField(child=AgreementSerializer())
    vote_counts = VoteCountSerializer(many=True)
    ranks = RankQualitySerializer(many=True)
    verdicts = serializers.DictField(child=serializers.IntegerField())


class QuestionSerializer(serializers.Serializer[Any]):
    key = serializers.CharField(source="question.key")
    asks = serializers.CharField(
        source="question.asks", help_text="complex; fits or simpler; same_meaning, easier or ready."
    )
    start = serializers.IntegerField(source="question.start")
    end = serializers.IntegerField(source="question.end")
    substitute = serializers.CharField(source="question.substitute")
    yes = serializers.IntegerField()
    no = serializers.IntegerField()
    is_disputed = serializers.BooleanField()
    ruling = serializers.BooleanField(allow_null=True)
    label = serializers.BooleanField(allow_null=True)  # type: ignore[assignment]


class ItemSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(source="item.pk")
    study = serializers.IntegerField(source="item.study_id")
    number = serializers.IntegerField()
    purpose = serializers.ChoiceField(Purpose.choices, source="item.purpose")
    is_random = serializers.BooleanField(source="item.is_random")
    text = serializers.CharField(source="item.text")
    answers = serializers.IntegerField()
    questions = QuestionSerializer(source="tallies", many=True)
    proposals = serializers.ListField(child=serializers.CharField())


class RulingsSerializer(serializers.Serializer[Any]):
    rulings = serializers.DictField(
        child=serializers.BooleanField(allow_null=True),
        required=False,
        help_text="By question key. Null withdraws a ruling.",
    )
    purpose = serializers.ChoiceField(Purpose.choices, required=False)
    seen = serializers.DictField(
        child=serializers.BooleanField(allow_null=True),
        required=False,
        help_text="The rulings as you last read them. Changing a newer one is then a conflict.",
    )


class RecordSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(source="participant.pk")
    name = serializers.CharField(source="participant.name")
    qualification = serializers.ChoiceField(
        Participant.Standing.choices, source="participant.qualification"
    )
    excluded = serializers.BooleanField(source="participant.excluded")
    return_code = serializers.CharField(source="participant.return_code")
    answers = serializers.IntegerField()
    counted = serializers.IntegerField(help_text="How many of the answers hold a slot.")
    seconds = serializers.FloatField(allow_null=True, help_text="The median for an item.")
    gold_items = serializers.IntegerField()
    gold_accuracy = serializers.FloatField(allow_null=True)
    agreement = serializers.FloatField(allow_null=True)
    yes_share = serializers.FloatField(allow_null=True)


class ExclusionSerializer(serializers.Serializer[Any]):
    excluded = serializers.BooleanField()


class ItemViewSet(mixins.DestroyModelMixin, viewsets.GenericViewSet[Item]):
    """An item of a study. Deleting it deletes its answers."""

    permission_classes = [IsAdmin]
    serializer_class = ItemSerializer
    queryset = Item.objects.select_related("study")

    def retrieve(self, request: Request, pk: str) -> Response:
        return Response(ItemSerializer(review(self.get_object())).data)

    @extend_schema(request=RulingsSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Rule on questions. The rulings of a gold or qualification item are its right answers."""
        item, form = self.get_object(), RulingsSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        studies.rule(item, signed_in(request), **{"rulings": {}, **form.validated_data})
        return Response(ItemSerializer(review(item)).data)

    def perform_destroy(self, instance: Item) -> None:
        studies.delete_item(instance)


class ParticipantViewSet(viewsets.GenericViewSet[Participant]):
    permission_classes = [IsAdmin]
    serializer_class = RecordSerializer
    queryset = Participant.objects.select_related("study")

    @extend_schema(request=ExclusionSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Exclude an annotator, which reopens their slots, or include them again."""
        participant = self.get_object()
        form = ExclusionSerializer(data=request.data, partial=True)
        form.is_valid(raise_exception=True)
        set_excluded(participant, form.validated_data.get("excluded", participant.excluded))
        return Response(RecordSerializer(records(participant.study, [participant])[0]).data)
