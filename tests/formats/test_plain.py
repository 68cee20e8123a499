from simplifier.formats.files import write


def test_lists_tables_and_objects_stay_readable_as_plain_text():
    source = (
        "# Steps\n\n1. Type `go`.\n   - ![a key](k.png)\n1. **Wait**.\n\n"
        "| Item | Cost |\n|-|-|\n| tea | 2 |\n"
    )
    assert write("a.md", source.encode(), [], format="txt").data.decode() == (
        "Steps\n\n1. Type go.\n    - [a key]\n2. Wait.\n\nItem\tCost\ntea\t2\n"
    )
