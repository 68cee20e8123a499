"""The page, ``apply`` and the LanguageTool route give one review."""

import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

import editor.samples
from editor.languagetool.markup import utf16_length
from simplifier.cli.main import main
from simplifier.formats.files import read
from simplifier.site.accounts.tokens import create_token

QUOTING = """\
# Notice

We will purchase it prior to noon.

> We will purchase it prior to noon.
>
> - Notify us prior to noon.

She wrote: “We will purchase it.

Notify us prior to noon.”

Notify us prior to noon.
"""
FILES = {"quoting.md": QUOTING.encode()} | {
    path.name: path.read_bytes()
    for folder in (
        Path(editor.samples.__file__).parent,
        Path(os.environ.get("SIMPLIFIER_DATA", "no data"), "documents"),
    )
    for path in sorted(folder.glob("*"))
    if path.suffix in (".md", ".txt", ".pdf")
}


def annotation(reading):
    """The file as a client sends it: its prose as text, and all else as markup."""
    parts, done = [], 0
    for block in reading.blocks:
        for at, letter in enumerate(block.text):
            offset = reading.offset(block.id, at)
            if offset > done or at == 0:
                parts.append(
                    {"markup": reading.text[done:offset], "interpretAs": "\n\n" * (not at)}
                )
                done = max(done, offset)
            if offset == done and reading.text[offset : offset + 1] == letter:
                if "text" not in parts[-1]:
                    parts.append({"text": ""})
                parts[-1]["text"] += letter
                done += 1
            else:
                parts.append({"markup": "", "interpretAs": letter})
    return json.dumps({"annotation": parts})


@pytest.mark.parametrize("name", FILES)
def test_they_agree(name, analyzed, owner, client, tmp_path, monkeypatch):
    monkeypatch.setattr("editor.languagetool.markup.LONGEST_TEXT", 200_000)
    data = FILES[name]
    tab, reading = analyzed(data, name), read(name, data)
    flags, bulk = tab.flags(), tab.post("previews/confident/")

    def place(each):
        return utf16_length(reading.text[: reading.offset(each["block"], each["start"])])

    body = {"language": tab.get()["dialect"], "data": annotation(reading)}
    body["apiKey"] = create_token(owner, "LanguageTool", "check")[1]
    matches = [
        (range(m["offset"], m["offset"] + m["length"]), [r["value"] for r in m["replacements"]])
        for m in client.post("/v2/check", body).json()["matches"]
        if m["rule"]["id"] == "SIMPLIFIER_HARD_WORD"
    ]
    flagged = [place(flag) for flag in flags]
    assert [span for span, _ in matches if not any(at in span for at in flagged)] == []
    for change in bulk["results"]:
        if reading.text.startswith(
            change["text"], reading.offset(change["block"], change["start"])
        ):
            offered = [wordings[:1] for span, wordings in matches if place(change) in span]
            assert offered and change["wording"] in "".join(offered[0]), change

    assert bulk["results"]
    tab.apply(bulk)
    (file := tmp_path / name).write_bytes(data)
    out = tmp_path / ("out.txt" if name.endswith(".pdf") else f"out{file.suffix}")
    assert CliRunner().invoke(main, ["apply", str(file), "-o", str(out)]).exit_code == 0
    assert out.read_bytes() == tab.export(**{"as": out.suffix[1:]})
    if name == "quoting.md":
        assert out.read_text().splitlines()[3:-1] == QUOTING.splitlines()[3:-1]
