import pytest

from simplifier.errors import InputError
from simplifier.evaluation.benchmark import hardest
from simplifier.site.operations.benchmark.measures import measure_server, repeated


def test_the_targets_are_a_tenth_of_all_words_not_of_the_rated_ones():
    assert hardest([0.1, 0.9, 0.4, 0.7, 0.2], words=30) == 0.4


def test_a_text_without_content_words_cannot_be_timed():
    with pytest.raises(InputError, match="no words"):
        hardest([], words=3)


def test_the_long_document_repeats_the_text_up_to_its_length():
    assert repeated(["One two.", "Three."], 5) == "One two.\n\nThree.\n\nOne two."


def test_a_bad_file_is_named_before_anything_is_timed(run, save):
    result = run("benchmark", save("empty.txt", ""))

    assert result.exit_code == 2
    assert result.stderr.startswith("Error: empty.txt: The file is empty")


def test_the_server_is_measured_without_touching_the_users_own(tmp_path, monkeypatch):
    monkeypatch.setenv("SIMPLIFIER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path / 'live.sqlite3'}")
    text = "Ask your physician today."

    figures = measure_server([("a.txt", text.encode())], [text], 40, lambda *_: None, edits=3)

    assert figures["memory_words"] == 40
    assert figures["worker_memory_mb"] > figures["web_memory_mb"] > 10
    assert figures["edit_p95_seconds"] >= figures["edit_median_seconds"] > 0
    assert not (tmp_path / "home").exists()
    assert not (tmp_path / "live.sqlite3").exists()
