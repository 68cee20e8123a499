import gzip
import tracemalloc

import pytest

from simplifier.errors import InputError
from simplifier.models.rule_formats import Row, parse_ppdb, parse_simple_ppdb, read_rows
from simplifier.models.rules import RuleStore, write_rules

TEXT = "4.5\t0.75\t[NN]\tsoirée\tparty\n3.0\t0.5\t[VP]\tprior to\tbefore\n"
ROWS = [Row("soirée", "party", "NN", 0.75, 4.5), Row("prior to", "before", "VP", 0.5, 3.0)]


def read(tmp_path, content):
    (tmp_path / "rules").write_bytes(content)
    return list(read_rows(tmp_path / "rules", parse_simple_ppdb))


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode(),
        gzip.compress(TEXT.encode()),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        TEXT.upper().encode(),
        TEXT.replace("\n", "\r\n\t\t\r\n").encode(),
        TEXT.replace("\t", ",").encode(),
        TEXT.replace("\t", ";").replace(".", ",").encode(),
        TEXT.replace("prior to", '"prior to"').encode(),
        f"My rules\n\nscore\tsimple\tcategory\tinput\toutput\n{TEXT}".encode(),
    ],
)
def test_simple_ppdb_reads_the_same_however_it_was_saved(tmp_path, content):
    assert read(tmp_path, content) == ROWS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"{TEXT}\n4\t0.7\t[NN]\tcar\n".encode(), "Line 4 of rules .* 4 fields"),
        (f"high\t0.7\t[NN]\ta\tb\n{TEXT}".encode(), "Line 1 .* 'high' is not a number"),
        (f"{TEXT}nan\t0.7\t[NN]\ta\tb\n".encode(), "Line 3 .* 'nan' is not a number"),
        (b"0.7\t4\t[NN]\ta\tb\n", "Line 1 .* not between 0 and 1"),
        (b"4\t0.7\tcar\tauto\t[NN]\n", "Line 1 .* square brackets"),
        (b"4\t0.7\t[NN]\t \tb\n", "Line 1 .* is empty"),
        (b"Just prose.\n" * 9, "Line 1 .* SimplePPDB has five"),
        (b"\n", "rules is empty"),
        (b"PK\x03\x04\x00\x00", "not text"),
        (gzip.compress(TEXT.encode())[:-12], "damaged or cut short"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_the_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)


def test_ppdb_keeps_the_five_pair_features_of_the_paper():
    features = "PPDB2.0Score=3.5 PPDB1.0Score=9.25 -logp(e1|e2)=2 AGigaSim=NA GoogleNgramSim=0.25"
    line = f"[JJ] ||| vast ||| huge ||| {features} Independent=0.125 ||| 0-0 ||| Equivalence"
    assert parse_ppdb(line) == Row("vast", "huge", "JJ", None, 3.5, 9.25, 0.25, None, 0.125)


def test_rules_that_score_under_two_are_dropped():
    store = RuleStore.in_memory(Row("a", "b", "NN", 0.9, score) for score in (1.99, 2.0))
    assert [rule.paraphrase_score for rule in store.rules("a")] == [2.0]


def test_neither_writing_a_store_nor_looking_up_holds_its_rules_in_memory(tmp_path):
    source = tmp_path / "rules"
    source.write_text("".join(f"3\t0.6\t[NN]\tword{n}\tother{n}\n" for n in range(10_000)))
    tracemalloc.start()
    write_rules(tmp_path / "store", read_rows(source, parse_simple_ppdb))
    found = RuleStore.open(tmp_path / "store").rules("word777")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert found == [Row("word777", "other777", "NN", 0.6, 3.0)]
    assert peak < source.stat().st_size
