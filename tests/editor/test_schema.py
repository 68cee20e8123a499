"""Answers that no serializer builds have exactly the fields that the schema gives them."""

from editor.api.blocks import BeforeAndAfterSerializer, BlockPageSerializer, ChangesSerializer
from editor.api.checking import AnalysisSerializer
from editor.api.history import ComparedBlockSerializer
from editor.api.previews import PreviewSerializer

TEXT = "| An **arduous** `x` |\n|---|\n| This is an arduous task. |\n"


def test_answers_match_their_serializers(analyzed):
    tab = analyzed(TEXT, "table.md")
    assert tab.flags()[-1]["suggestions"]
    for serializer, answer in (
        (BlockPageSerializer, tab.get("blocks/")),
        (BeforeAndAfterSerializer, tab.get("statistics/")),
        (ComparedBlockSerializer, tab.get("comparison/")["results"][0]),
        (PreviewSerializer, tab.post("previews/change/", text="task", wording="job")),
        (AnalysisSerializer, tab.client.post("/api/v1/analyze/", {"text": TEXT}).json()),
    ):
        assert serializer(answer).data == answer
    assert tab.get("changes/", since=0).keys() == ChangesSerializer().fields.keys()
