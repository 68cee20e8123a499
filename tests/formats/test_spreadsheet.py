import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simplifier.errors import InputError
from simplifier.formats.spreadsheet import read_rows, write_rows

CLEAN = 'term,plain word\ncafé,"shop, small"\nobtain,get\n'
SAVED = {
    "clean": CLEAN.encode(),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old Mac line ends": CLEAN.replace("\n", "\r").encode(),
    "Unicode text": "term\tplain word\ncafé\tshop, small\nobtain\tget\n".encode("utf-16"),
    "semicolons": "term;plain word\ncafé;shop, small\nobtain;get".encode(),
    "declared separator": "sep=|\nterm|plain word\ncafé|shop, small\nobtain|get".encode(),
    "letter case": CLEAN.replace("term,plain word", " TERM ,Plain_Word").encode(),
    "another name": CLEAN.replace("term", "Phrase").encode(),
    "title rows": f'"Our" glossary\nTerm,\n,\n{CLEAN}'.encode(),
    "empty rows": CLEAN.replace("\n", "\n\n , \n").encode(),
    "spaces after commas": 'term, plain word\ncafé, "shop, small"\nobtain, get'.encode(),
    "empty last columns": CLEAN.replace("\n", ",,\n").encode(),
    "copied with its fence": f"```csv\n{CLEAN}```\n".encode(),
    "header again": CLEAN.replace("obtain", "term,plain word\nobtain").encode(),
}


def rows_of(data):
    return read_rows(data, ["term"], ["plain word"], aliases={"phrase": "term"})


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_table_reads_the_same_however_it_was_saved(data):
    found = [(row["term"], row["plain word"]) for row in rows_of(data)]
    assert found == [("café", "shop, small"), ("obtain", "get")]


def test_a_row_knows_the_line_where_it_starts():
    rows = rows_of(b'Title\nterm,plain word\n"a\nb",c\n\nd\n')
    assert [(row.line, row["plain word"]) for row in rows] == [(3, "c"), (6, "")]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\n", "empty"),
        (b"word,other\na,b", 'no column named "term"'),
        (b"term,Term\na,b", 'two columns named "term"'),
        (b"term\na\nb,c", "Line 3 has more cells"),
        (b'term\na\n"b\nc', "Line 3 has a double quote"),
        (b"PK\x03\x04", "Save it as CSV"),
    ],
)
def test_a_table_that_cannot_be_read_says_why(data, message):
    with pytest.raises(InputError, match=message):
        rows_of(data)


def test_no_text_runs_as_a_formula_and_numbers_stay_numbers():
    written = write_rows(["=a"], [["=1+1", "+1", "-x", "@SUM(A1)", " =1", "\t1", -2, None]])
    assert list(csv.reader(io.StringIO(written.decode("utf-8-sig")))) == [
        ["'=a"],
        ["'=1+1", "'+1", "'-x", "'@SUM(A1)", "' =1", "'\t1", "-2", ""],
    ]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("a=+-@' \t\r\n\",;é", max_size=6)))
def test_what_is_written_reads_back_the_same(cells):
    rows = read_rows(write_rows(["id", "text"], enumerate(cells)), ["id", "text"])
    assert [row.cells["text"] for row in rows] == cells
