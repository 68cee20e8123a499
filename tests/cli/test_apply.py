import zipfile
from pathlib import Path

import pytest

ANY = ("--min-confidence", 0)


def test_only_the_edited_words_change(run, save):
    original = b"\xef\xbb\xbf# Help\r\n\r\nAsk your *physician*, or type `physician`.  \r\n"

    result = run("apply", save("a.md", original), "-o", "b.md", *ANY)

    assert result.exit_code == 0
    assert Path("b.md").read_bytes() == original.replace(b"*physician*", b"*doctor*")
    assert "Applied 1 suggestion" in result.stderr


def test_quotations_and_terms_defined_in_another_paragraph_stay(run):
    text = 'The word "physician" means a doctor.\n\nA physician said, “We commence now.”\n'

    assert run("apply", "-", "-o", "-", *ANY, input=text).stdout == text


def test_changes_can_be_tracked_in_a_word_file(run, save):
    run("apply", save("a.txt", "Ask your physician."), "-o", "b.docx", "--track-changes", *ANY)

    with zipfile.ZipFile("b.docx") as word:
        body = word.read("word/document.xml").decode()
    assert 'w:author="Simplifier"' in body
    assert ">physician</w:delText>" in body


def test_a_file_can_be_replaced_in_place_and_keeps_its_permissions(run, save, tmp_path):
    file = Path(save("own/a.txt", "Ask your physician."))
    file.chmod(0o600)

    run("apply", file, "-o", file, *ANY)

    assert file.read_text() == "Ask your doctor."
    assert file.stat().st_mode & 0o777 == 0o600
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("-o", "old.txt", "--track-changes"), "Only a Word file can hold tracked changes"),
        (("-o", "old.txt", "--model", "nowhere"), "not a model folder"),
        (("-o", "old.pdf"), "can be exported as .txt or .docx only"),
        (("-o", "missing/new.txt"), "There is no folder missing"),
    ],
)
def test_a_failure_writes_nothing(run, save, options, message):
    save("old.txt", "Keep me.")

    result = run("apply", save("a.txt", "Ask your physician."), *options)

    assert result.exit_code == 2
    assert message in result.stderr
    assert Path("old.txt").read_text() == "Keep me."
    assert sorted(path.name for path in Path().iterdir()) == ["a.txt", "old.txt"]
