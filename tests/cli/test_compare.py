import json


def test_a_change_is_shown_with_its_sentences_and_exits_1(run, save):
    before = save("a.md", "# Fees\n\nPay **£5** now. Thank you.")
    result = run("compare", before, save("b.html", "<h1>Fees</h1><p>Pay £6 now. Thank you.</p>"))
    assert result.exit_code == 1
    assert result.stdout == "“£5” became “£6”.\n  Before: Pay £5 now.\n  After:  Pay £6 now.\n\n"


def test_no_change_exits_0(run, save):
    result = run("compare", save("a.txt", "You shall pay."), "-", "--json", input="You must pay.")
    assert (result.exit_code, json.loads(result.stdout)) == (0, [])


def test_json_has_each_change(run, save):
    result = run("compare", save("a.txt", "Take 5 mg."), save("b.txt", "Take 5 g."), "--json")
    assert json.loads(result.stdout) == [
        {
            "kind": "amount",
            "message": "“5 mg” became “5 g”.",
            "before": "Take 5 mg.",
            "after": "Take 5 g.",
        }
    ]


def test_a_file_that_cannot_be_read_is_named_and_exits_2(run, save):
    result = run("compare", save("a.txt", "Pay."), save("b.docx", b"PK\x03\x04 broken"))
    assert result.exit_code == 2
    assert "b.docx" in result.stderr
