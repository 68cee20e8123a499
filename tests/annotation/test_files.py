import csv
import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from annotation.exchange.importing import import_file
from annotation.models import Assignment, Study
from annotation.quality.tallies import tally
from annotation.retraining.labels import collect_labels
from annotation.studies import update_study
from simplifier.errors import InputError
from simplifier.site.http.errors import Conflict
from tests.annotation.building import answer, make_study
from tests.annotation.files import export

pytestmark = pytest.mark.django_db

TEXT = "The café’s “arduous” task, in short."
CAFE_SPAN, ARDUOUS_SPAN = {"start": 4, "end": 8}, {"start": 12, "end": 19}
HEADER = ["AssignmentId", "WorkerId", "AssignmentStatus", "Input.text", "Input.words"]
RESULTS = [
    [*HEADER, "Answer.marked"],
    ["a1", "W1", "Approved", TEXT, "4..8 12..19", "1"],
    ["a2", "W2", "Submitted", TEXT, "4..8 12..19", "0|1"],
    ["a3", "W3", "Approved", TEXT, "4..8 12..19", "1"],
]
WORDS = {"café": False, "arduous": True}


def jsonl(*records):
    return "".join(json.dumps({"text": TEXT, **r}, ensure_ascii=False) + "\n" for r in records)


def table(rows, **dialect):
    csv.writer(out := io.StringIO(), **dialect).writerows(rows)
    return out.getvalue()


def words():
    return {each.text[each.start : each.end]: each.complex for each in collect_labels().complexity}


LINES = jsonl(CAFE_SPAN | {"complex": False}, ARDUOUS_SPAN | {"complex": True})
AS_SAVED = {
    "plain": lambda text: text.encode(),
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: "\r\n".join(text.splitlines()).encode(),
    "empty rows": lambda text: "\n\n".join(["", *text.splitlines(), ""]).encode(),
    "title row": lambda text: f"Results, March\n\n{text}".encode(),
}
FILES = {
    "JSON Lines": LINES,
    "commas": table(RESULTS),
    "semicolons": table(RESULTS, delimiter=";"),
    "tabs": table(RESULTS, delimiter="\t"),
}


@pytest.mark.parametrize("saved", AS_SAVED)
@pytest.mark.parametrize("file", FILES)
def test_a_file_reads_the_same_however_it_was_saved(file, saved):
    import_file(AS_SAVED[saved](FILES[file]))
    assert words() == WORDS
    assert {label.text for label in collect_labels().complexity} == {TEXT}


@pytest.mark.parametrize("file", FILES.values(), ids=FILES)
def test_importing_twice_changes_nothing(file):
    first, second = import_file(file.encode()), import_file(file.encode())
    assert (second.added, second.changed, second.unchanged) == (0, 0, first.added)
    assert words() == WORDS


def test_three_of_nine_imported_votes_make_a_word_complex():
    votes = [
        span | {"annotator": n, "complex": n < yeses}
        for span, yeses in ((CAFE_SPAN, 2), (ARDUOUS_SPAN, 3))
        for n in range(9)
    ]
    import_file(jsonl(*votes).encode())
    assert words() == WORDS


def test_a_later_file_adds_words_to_a_text_and_corrects_labels():
    import_file(jsonl(ARDUOUS_SPAN | {"complex": False}).encode())
    outcome = import_file(LINES.encode())
    assert (outcome.added, outcome.changed, words()) == (1, 1, WORDS)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('{"text": "cut off', "not one JSON object"),
        (jsonl({"start": 4, "end": 99, "complex": True}), "4 to 99 is not a span"),
        (jsonl({"start": 3, "end": 4, "complex": True}), "not a word"),
        (jsonl({"start": True, "end": 8, "complex": True}), '"start" must be a whole number'),
        (jsonl({"start": 13, "end": 20, "complex": True}), "13 to 20 cuts a word"),
        (jsonl(CAFE_SPAN), '"complex" is missing'),
        (jsonl(CAFE_SPAN | {"complex": 0.5}), '"complex" must be true or false, not 0.5'),
        (jsonl(CAFE_SPAN | {"complex": True}), "contradicts line 1"),
        (jsonl(CAFE_SPAN | {"text": ["a"], "complex": True}), '"text" must be a text'),
        (jsonl(CAFE_SPAN | {"fits": True}), '"substitute" is missing'),
    ],
)
def test_one_bad_line_is_named_and_nothing_is_imported(line, fault):
    with pytest.raises(InputError, match=f"Line 3: .*{fault}"):
        import_file((LINES + line).encode())
    assert not Study.objects.exists()


@pytest.mark.parametrize(("marked", "fault"), [("7", "word 7 is marked"), ("{}", "is blank")])
def test_one_bad_row_is_named_and_nothing_is_imported(marked, fault):
    with pytest.raises(InputError, match=f"Line 5: .*{fault}"):
        import_file(table([*RESULTS, ["a4", "W4", "", TEXT, "4..8", marked]]).encode())
    assert not Study.objects.exists()


@pytest.mark.parametrize("time", ["1260", "1,260", "1\u202f260", "1260,00", "1.26E+03"])
def test_a_number_is_read_in_a_spreadsheets_spelling(time):
    import_file(table([[*RESULTS[0], "WorkTimeInSeconds"], [*RESULTS[1], time]]).encode())
    assert Assignment.objects.get().seconds == 1260


def test_a_substitute_in_other_letter_case_is_the_same_one():
    spellings = enumerate(("Hard", "hard"))
    votes = [{"annotator": n, "substitute": s, "fits": 1, "simpler": 1} for n, s in spellings]
    (study,) = import_file(jsonl(*(ARDUOUS_SPAN | vote for vote in votes)).encode()).studies
    assert [each.yes for each in tally(study)] == [2, 2]


def test_rejected_and_repeated_assignments_are_skipped():
    rejected = ["a4", "W4", "Rejected", TEXT, "4..8 12..19", "nonsense"]
    assert import_file(table([*RESULTS, rejected, RESULTS[1]]).encode()).skipped == 2
    assert Assignment.objects.count() == 3


@pytest.mark.parametrize(
    "answers",
    [
        {"Answer.marked.0": "", "Answer.marked.1": "on"},
        {"Answer.taskAnswers": '[{"marked.0": {"on": false}, "marked.1": {"on": true}}]'},
        {"Answer.taskAnswers": '[{"marked": [1]}]'},
    ],
)
def test_answers_are_read_in_each_platforms_layout(answers):
    row = {"WorkerId": "W1", "Input.text": TEXT, "Input.words": "4..8 12..19", **answers}
    import_file(table([row, row.values()]).encode())
    assert words() == WORDS


def test_the_results_of_a_batch_go_back_into_their_study():
    study = make_study("substitutes", items=1, answers_per_item=1)
    (task,) = csv.DictReader(io.StringIO(export(study, "mturk-batch").decode("utf-8-sig")))
    assert "name=simpler_3" in task["form"]
    options = {"yes": True, "no": False}
    answers = {
        f"{asks}_{n}": {o: (task[f"candidate_{n}"] == "spare") == v for o, v in options.items()}
        for asks in ("fits", "simpler")
        for n in (1, 2, 3)
    }
    row = {f"Input.{name}": cell for name, cell in task.items()}
    row["Answer.taskAnswers"] = json.dumps([answers])
    rows = [["WorkerId", *row], ["W1", *row.values()], ["W2", *row.values()]]
    import_file(table(rows).encode(), study=study)
    assert [each.substitute for each in collect_labels().substitutes if each.good] == ["spare"]
    assert (Assignment.objects.counted().count(), Assignment.objects.count()) == (1, 2)


@pytest.mark.parametrize("name", ["answers", "mturk-results"])
def test_a_studys_own_export_adds_nothing_to_it(annotator, name):
    answer(study := make_study(), annotator)
    outcome = import_file(export(study, name), study=study)
    assert (outcome.added, outcome.changed, outcome.unchanged) == (0, 0, 5)


def test_a_file_cannot_change_an_answer_that_was_given_here(annotator):
    answer(study := make_study(), annotator)
    with pytest.raises(InputError, match=r"Line 3: annotator answered this item here"):
        import_file(export(study, "answers").replace(b'x": true', b'x": false'), study=study)


def test_a_study_takes_only_answers_to_its_own_items():
    with pytest.raises(InputError, match="Line 1: this study has no such text"):
        import_file(LINES.encode(), study=make_study())


def test_exported_cells_never_run_as_formulas(api, admin):
    study = make_study("substitutes", name='=“Née”\r\n"')
    answer(study, admin, proposal="=HYPERLINK(1)")
    response = api(admin).get(f"/api/v1/studies/{study.pk}/export/?as=mturk-results")
    assert response["Content-Disposition"] == 'attachment; filename="nee-mturk-results.csv"'
    assert b",'=HYPERLINK(1)," in response.getvalue()


def test_the_command_the_api_and_the_page_all_import(api, admin, client, tmp_path):
    (path := tmp_path / "labels.jsonl").write_text(LINES, encoding="utf-8")
    assert "added: 2." in call_command("import_labels", path)
    upload = {"file": SimpleUploadedFile("results.csv", FILES["commas"].encode())}
    assert api(admin).post("/api/v1/imports/", upload, format="multipart").json()["added"] == 6
    client.force_login(admin)
    page = client.post("/studies/import/", {"file": io.BytesIO(path.read_bytes())}, follow=True)
    assert "Already there: 2." in page.text


def test_imported_labels_cannot_be_opened_to_annotators():
    with pytest.raises(Conflict, match="cannot be annotated"):
        update_study(import_file(LINES.encode()).studies[0], status="open")
