import pytest

from simplifier.datasets.substitution_sets import read_benchls, read_lexmturk, read_semeval
from simplifier.errors import DataError


def write(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))


@pytest.mark.parametrize(("index", "start"), [(1, 2), (4, 21), (5, 21), (40, 21)])
def test_the_target_is_the_occurrence_nearest_to_its_index(tmp_path, index, start):
    line = f"a vessel passed that vessel .\tvessel\t{index}\t1:ship\t2:Boat\r\n"
    write(tmp_path / "benchls/BenchLS.txt", line)
    (instance,) = read_benchls(tmp_path)
    assert (instance.start, instance.word) == (start, "vessel")
    assert instance.ranks == {"ship": 1, "boat": 2}


def test_lexmturk_answers_are_ranked_by_their_votes(tmp_path):
    row = '"A café , ""vast"" ."\tvast\thuge\tBig\t\tbig \twide\tvast\n'
    write(tmp_path / "lexmturk/lex.mturk.txt", f"Sentence\tWord\tLabels\n{row}", "latin-1")
    (instance,) = read_lexmturk(tmp_path)
    assert instance.text == 'A café , "vast" .'
    assert instance.ranks == {"big": 1, "huge": 2, "wide": 2, "vast": 2}
    assert instance.gold == {"big", "huge", "wide"}


def test_semeval_is_read_despite_its_broken_entities(tmp_path):
    folder = tmp_path / "semeval2012/trial"
    write(folder / "train.xml", "<context>Tom &amp ; Jo are <head>quick</head> .</context>")
    write(folder / "train.gold_ranking", "Sentence 1 rankings: {fast, quick} {very swift}\n")
    (instance,) = read_semeval(tmp_path, "trial")
    assert instance.request == ("Tom & Jo are quick .", 13, 18)
    assert instance.ranks == {"fast": 1, "quick": 1, "very swift": 2}


def test_a_missing_file_or_a_bad_line_is_named(tmp_path):
    with pytest.raises(DataError, match=r"BenchLS\.txt is missing"):
        read_benchls(tmp_path)
    write(tmp_path / "benchls/BenchLS.txt", "a b\tb\t1\t1:c\n\na b\tz\t1\t1:c\n")
    with pytest.raises(DataError, match=r"Line 3 .* 'z' is not in its sentence"):
        read_benchls(tmp_path)
