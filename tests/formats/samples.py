"""Small real files of each format, built from their markup."""

import io
import zipfile

W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
R = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
NAMESPACES = (
    f'xmlns:w="{W}" xmlns:r="{R}" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)
STYLES = (
    '<w:style w:styleId="Kop2"><w:name w:val="heading 2"/></w:style>'
    '<w:style w:styleId="Loud"><w:name w:val="Strong"/><w:rPr><w:b/></w:rPr></w:style>'
)
NUMBERING = (
    '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl>'
    '<w:lvl w:ilvl="1"><w:numFmt w:val="bullet"/></w:lvl></w:abstractNum>'
    '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
)


def archive(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as packed:
        for name, content in parts.items():
            packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def unpack(data):
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def docx(body, **others):
    """``others`` gives the content of further parts by their kind, such as ``header=...``."""
    others = {"styles": STYLES, "numbering": NUMBERING} | others
    roots = {"header": "hdr", "footer": "ftr"}
    relations = "".join(f'<Relationship Id="{k}" Type="{R}/{k}" Target="{k}.xml"/>' for k in others)
    link = f'<Relationship Id="web" Type="{R}/hyperlink" Target="https://example.org/" TargetMode="External"/>'  # noqa: E501
    types = "".join(
        f'<Override PartName="/word/{part}.xml" ContentType="application/vnd.openxmlformats-'
        f'officedocument.wordprocessingml.{kind}+xml"/>'
        for part, kind in ({"document": "document.main"} | {k: k for k in others}).items()
    )
    return archive(
        {
            "[Content_Types].xml": (
                f'<Types xmlns="{PACKAGE}/content-types"><Default Extension="rels" ContentType='
                f'"application/vnd.openxmlformats-package.relationships+xml"/>{types}</Types>'
            ),
            "_rels/.rels": (
                f'<Relationships xmlns="{PACKAGE}/relationships"><Relationship Id="main" '
                f'Type="{R}/officeDocument" Target="word/document.xml"/></Relationships>'
            ),
            "word/_rels/document.xml.rels": (
                f'<Relationships xmlns="{PACKAGE}/relationships">{relations}{link}</Relationships>'
            ),
            "word/document.xml": f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>",
            **{
                f"word/{k}.xml": f"<w:{roots.get(k, k)} {NAMESPACES}>{xml}</w:{roots.get(k, k)}>"
                for k, xml in others.items()
            },
        }
    )


def run(text, properties=""):
    properties = properties and f"<w:rPr>{properties}</w:rPr>"
    return f'<w:r>{properties}<w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*content, properties=""):
    properties = properties and f"<w:pPr>{properties}</w:pPr>"
    runs = "".join(piece if piece.startswith("<") else run(piece) for piece in content)
    return f"<w:p>{properties}{runs}</w:p>"


def field(instruction, result):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    code = f"<w:r><w:instrText>{instruction}</w:instrText></w:r>"
    return mark("begin") + code + mark("separate") + result + mark("end")


def revision(kind, text, number):
    content = run(text).replace("w:t", "w:delText") if kind in ("del", "moveFrom") else run(text)
    return f'<w:{kind} w:id="{number}" w:author="Reviewer">{content}</w:{kind}>'


def control(content, properties=""):
    return (
        f'<w:sdt><w:sdtPr><w:id w:val="7"/>{properties}</w:sdtPr>'
        f"<w:sdtContent>{content}</w:sdtContent></w:sdt>"
    )


def text_box(content):
    box = f"<w:txbxContent>{content}</w:txbxContent>"
    return (
        f'<w:r><mc:AlternateContent><mc:Choice Requires="v"><w:drawing>{box}</w:drawing>'
        f"</mc:Choice><mc:Fallback><w:pict><v:textbox>{box}</v:textbox></w:pict></mc:Fallback>"
        "</mc:AlternateContent></w:r>"
    )


def table(*rows):
    """Each cell is its text, or its text and its properties."""

    def cell(text, properties=""):
        return f"<w:tc><w:tcPr>{properties}</w:tcPr>{paragraph(text)}</w:tc>"

    cells = ("".join(cell(c) if isinstance(c, str) else cell(*c) for c in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def pdf(pages, trailer=""):
    """A page is a list of lines: text, or (text, size). "" leaves a gap; a page may be bytes."""
    font = "/Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[1/fi/ffi/bullet]>>"
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>".encode(),
        f"<<{font}>>".encode(),
    ]
    for page in pages:
        content = page if isinstance(page, bytes) else _set_lines(page)
        objects += [
            b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>"
            b"/Contents %d 0 R>>" % (len(objects) + 2),
            b"<</Length %d>>\nstream\n%s\nendstream" % (len(content), content),
        ]
    data, index = bytearray(b"%PDF-1.4\n"), b"0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        index += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    size = len(objects) + 1
    ending = f"trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{len(data)}\n%%EOF\n"
    return bytes(data) + b"xref\n0 %d\n" % size + index + ending.encode()


def _set_lines(lines):
    content, height = "", 800
    for line in lines:
        text, size = (line, 11) if isinstance(line, str) else line
        height -= size * 1.2
        glyphs = text.translate({ord("ﬁ"): r"\001", ord("ﬃ"): r"\002", ord("•"): r"\003"})
        content += f"BT /F {size} Tf 72 {height:.1f} Td ({glyphs}) Tj ET\n" if text else ""
    return content.encode("latin-1")


TEXT = (
    "Your claim\r\n\r\n"
    "Please obtain a form at the café and send it to us prior\r\n"
    "to the end of May. It takes approxi-\r\nmately two weeks.\r\n\r\n"
    "- your card\r\n- suﬃcient funds\r\n\r\n"
    "1. Sign it.\r\n2. Keep a copy.\r\n"
)

MARKDOWN = """\
---
title: Claims
---
# Your claim {#top}

## Who *can* apply

Terms
-----

Please obtain a **signed _paper_ form** at the [café](https://example.org "Café") and
send it &amp; the `code` to us in 1986. Read the [terms], 2 \\* 3, <b>now</b>.[^1]

A second<br>
paragraph with ![a map](map.png) and {{ site.name }}.\\
It ends ~~here~~.

- [ ] your card
- sufficient *funds*
  1. in cash,
     or by cheque
  2. in time

> We said so
> once.
>
> And twice.

| Item | Cost |
|------|------|
| a \\| b | **ten** pounds |
| none | |

```
obtain --force
```

<div class="note">
<p>Inside <em>some</em> HTML.</p>
</div>

[terms]: https://example.org/terms
[^1]: A note on it.
"""

HTML = """\
<!DOCTYPE html>
<html><head><meta charset="utf-8"><title>Claims</title>
<style>p > b { color: red }</style></head>
<body>
  <h1 id="top">Your claim</h1>
  <p class=lead>Please obtain a <b>signed <i>paper</i> form</b> at the
     <a id="a1" href="/caf%C3%A9?a=1&amp;b=2">caf&eacute;</a> &amp; send <code>it</code>.</p>
  <p>A second<br>
     paragraph<!-- not prose --> with <img src="map.png" alt="a map"> in it.
  <p>A third <span class="x">one</span>.</p>
  <ul><li>your card<li>sufficient funds<ol><li><p>in cash</p></li><li><p>in time</p></li></ol></ul>
  <table><tr><th colspan=2>Costs<tr><td rowspan="2">ten pounds<td><tr><td>none</table>
  <pre>obtain --force</pre>
  <script>if (a<b) obtain("<p>")</script>
</body></html>
"""

_ITEM = '<w:numPr><w:ilvl w:val="{}"/><w:numId w:val="1"/></w:numPr>'.format
WORD = docx(
    paragraph("Your claim", properties='<w:pStyle w:val="Kop2"/>')
    + paragraph(
        "Please ob",
        '<w:proofErr w:type="spellStart"/>',
        "tain a ",
        run("signed ", '<w:rStyle w:val="Loud"/>'),
        run("form", "<w:b/><w:i/>"),
        " at the ",
        f'<w:hyperlink r:id="web">{run("café")}</w:hyperlink>',
        '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:footnoteReference w:id="5"/></w:r>',  # noqa: E501
    )
    + '<w:bookmarkEnd w:id="3"/>'
    + paragraph(
        "Fees ",
        revision("del", "end", 1),
        revision("ins", "commence soon", 2),
        "<w:r><w:t>,</w:t><w:tab/><w:t>on page</w:t><w:br/></w:r>",
        field("PAGE", run("4")),
        field('HYPERLINK "https://example.org/a"', run("of this guide")),
        properties='<w:jc w:val="center"/>',
    )
    + paragraph()
    + paragraph("Dear ", control(run("new member")), text_box(paragraph("In a box") * 2), ".")
    + paragraph("your card", properties=_ITEM(0))
    + paragraph("your funds", properties=_ITEM(0))
    + paragraph("in cash", properties=_ITEM(1))
    + table(
        [("Costs", '<w:gridSpan w:val="2"/>')],
        [("ten pounds", '<w:vMerge w:val="restart"/>'), "now"],
        [("", "<w:vMerge/>"), "later"],
    )
    + control(paragraph("The end.")),
    header=paragraph("Claims office"),
    footer=paragraph("Page ", f'<w:fldSimple w:instr="PAGE">{run("1")}</w:fldSimple>'),
    footnotes=f'<w:footnote w:id="5">{paragraph("A note on it.")}</w:footnote>',
    endnotes="",
)

PDF = pdf(
    [
        [
            ("Your claim", 18),
            "Please obtain a form at the office and send it to us. The wait is approxi-",
            "mately two weeks, and you need suﬃcient funds to get the beneﬁt of long-",
            "term care.",
            "",
            "Bring these with you.",
            "• your card",
            "• your funds",
        ]
    ]
)

SAMPLES = {
    "a.txt": TEXT.encode(),
    "a.md": MARKDOWN.encode(),
    "a.html": HTML.encode(),
    "a.docx": WORD,
    "a.pdf": PDF,
}
