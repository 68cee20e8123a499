import json

import pytest

from simplifier.text.edits import Edit, apply_edits
from tests.formats.samples import docx

HARD = "The physician will commence the work."


def reports(result):
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_findings_are_printed_with_file_line_and_column(run, save):
    result = run("analyze", save("note.txt", "Good morning.\n\nAsk your physician today.\n"))

    assert result.exit_code == 0
    assert result.stdout.startswith("note.txt:3:10: physician -> doctor")
    assert len(result.stdout.splitlines()) == 1
    assert "Analysing note.txt" in result.stderr
    assert "1 finding in 6 words" in result.stderr


def test_json_offsets_slice_the_returned_text_in_every_format(run, save):
    files = [
        save("wide.txt", "💊 Go now.\r\n\r\nAsk your\r\nphysician today.\r\n".encode("utf-16")),
        save("marked.md", "# A `physician`\n\n- Ask your **physician** today.\n"),
        save("page.html", "<p>Tea &amp; cake. Ask your <em>physician</em> today.</p>"),
        save("word.docx", docx("<w:p/><w:p><w:r><w:t>Ask your physician.</w:t></w:r></w:p>")),
    ]

    found = reports(run("analyze", "--json", *files))

    assert [report["file"] for report in found] == files
    for report in found:
        (finding,) = report["findings"]
        assert report["text"][finding["start"] : finding["end"]] == finding["text"] == "physician"
        edits = [Edit(**edit) for edit in finding["suggestions"][0]["edits"]]
        assert "doctor".join(report["text"].rsplit("physician", 1)) == apply_edits(
            report["text"], edits
        )


def test_a_word_that_ends_in_an_entity_is_sliced_whole(run, save):
    page = save("page.html", "<p>They will <b>commenc&#101;</b> the work.</p>")

    (report,) = reports(run("analyze", "--json", page))

    assert [finding["text"] for finding in report["findings"]] == ["commenc&#101;"]


def test_folders_are_searched_but_not_their_hidden_or_other_files(run, save):
    for name in ("docs/b.MD", "docs/a/deep.txt", "docs/.git/c.txt", "docs/~$d.txt", "docs/e.py"):
        save(name, HARD)
    save("docs/empty.md", "")

    result = run("analyze", "--json", "docs", "docs/b.MD")

    assert [report["file"] for report in reports(result)] == ["docs/a/deep.txt", "docs/b.MD"]
    assert "Skipped: docs/empty.md: The file is empty" in result.stderr


def test_standard_input_takes_its_format_from_the_name_given(run):
    text = "Type `commence` and ask your physician."

    (report,) = reports(run("analyze", "--json", "--stdin-name", "in.md", input=text))

    assert report["file"] == "in.md"
    assert [finding["text"] for finding in report["findings"]] == ["physician"]


def test_a_weaker_audience_gets_more_findings(run, save):
    file = save("a.txt", "The committee will examine the evidence about the recent injuries.")

    general, learner = (
        reports(run("analyze", "--json", file, "--audience", each))[0]["findings"]
        for each in ("general", "A2")
    )

    assert len(learner) > len(general)


@pytest.mark.parametrize(
    ("limit", "value", "status"),
    [
        ("--max-findings", 2, 0),
        ("--max-findings", 1, 1),
        ("--max-grade", 12, 0),
        ("--max-grade", 0, 1),
    ],
)
def test_a_build_fails_only_above_a_limit(run, save, limit, value, status):
    result = run("analyze", save("a.txt", HARD), limit, value)

    assert result.exit_code == status
    assert ("Failed:" in result.stderr) == bool(status)


def test_locked_findings_are_marked_and_fail_no_build(run, save):
    text = 'The word "physician" means a doctor.\n\nAsk your physician.\n\n> We commence now.\n'

    result = run("analyze", save("a.md", text), "--max-findings", 0)

    assert result.exit_code == 0
    assert [line.rpartition("[")[2] for line in result.stdout.splitlines()[1:]] == [
        "defined term]",
        "quotation]",
    ]


def test_a_bad_file_is_named_and_the_others_are_still_analysed(run, save):
    result = run("analyze", save("empty.txt", ""), save("good.txt", HARD))

    assert result.exit_code == 2
    assert "Error: empty.txt: The file is empty" in result.stderr
    assert "good.txt:1:5: physician" in result.stdout


def test_a_folder_that_is_no_model_is_one_clear_line(run, save):
    result = run("analyze", save("a.txt", HARD), "--model", "nowhere")

    assert result.exit_code == 2
    assert result.stderr.splitlines()[-1].startswith("Error: nowhere is not a model folder")


def test_a_folder_without_documents_is_an_error(run, save):
    save("code/main.py", "pass")

    result = run("analyze", "code")

    assert result.exit_code == 2
    assert "code holds no file" in result.stderr


@pytest.mark.parametrize("limit", ["--max-grade", "--max-findings"])
def test_a_gate_does_not_pass_a_file_that_it_could_not_read(run, save, limit):
    save("docs/good.txt", "We go.")
    save("docs/bad.docx", "This is no Word file.")

    result = run("analyze", "docs", limit, 20)

    assert result.exit_code == 2
    assert "Error: docs/bad.docx" in result.stderr
