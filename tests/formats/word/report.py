"""A Word file that has been through a review, with all that makes editing one hard."""

from tests.formats.samples import control, docx, field, paragraph, revision, run, text_box

BY = 'w:id="{}" w:author="Reviewer"'.format


def level(index, format, text, start=1):
    return (
        f'<w:lvl w:ilvl="{index}"><w:start w:val="{start}"/><w:numFmt w:val="{format}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
    )


def item(text, key=1, depth=0):
    listed = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{key}"/></w:numPr>'
    return paragraph(text, properties=listed)


def style(key, name, content="", kind="paragraph"):
    return f'<w:style w:type="{kind}" w:styleId="{key}"><w:name w:val="{name}"/>{content}</w:style>'


def commented(key, content):
    return (
        f'<w:commentRangeStart w:id="{key}"/>{content}<w:commentRangeEnd w:id="{key}"/>'
        f'<w:r><w:commentReference w:id="{key}"/></w:r>'
    )


def comment(key, text):
    return (
        f'<w:comment w:id="{key}" w:author="Author" w:date="2024-07-01T09:00:00Z">'
        f"{paragraph(text)}</w:comment>"
    )


def note(key):
    return f'<w:r><w:footnoteReference w:id="{key}"/></w:r>'


def row(text, properties=""):
    return f"<w:tr><w:trPr>{properties}</w:trPr><w:tc>{paragraph(text)}</w:tc></w:tr>"


NUMBERING = (
    '<w:abstractNum w:abstractNumId="0">'
    f"{level(0, 'decimal', '%1.', 4)}{level(1, 'lowerLetter', '(%2)')}</w:abstractNum>"
    f'<w:abstractNum w:abstractNumId="1">{level(0, "upperRoman", "Part %1")}</w:abstractNum>'
    '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    '<w:num w:numId="2"><w:abstractNumId w:val="0"/>'
    '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
    '<w:num w:numId="3"><w:abstractNumId w:val="1"/></w:num>'
)
STYLES = (
    style("Titel", "Title")
    + style("Kop1", "heading 1", '<w:pPr><w:numPr><w:numId w:val="3"/></w:numPr></w:pPr>')
    + style("Loud", "Strong", "<w:rPr><w:b/></w:rPr>", "character")
)
REPORT = docx(
    paragraph("Your claim", properties='<w:pStyle w:val="Titel"/>')
    + paragraph("Fees", properties='<w:pStyle w:val="Kop1"/>')
    + paragraph('<w:bookmarkStart w:id="20" w:name="fees"/>', "Pay ", commented(0, run("the fee")))
    + '<w:bookmarkEnd w:id="20"/>'
    + paragraph(
        "Read ",
        f'<w:hyperlink r:id="web">{run("the rules")}</w:hyperlink>',
        run(" with care", '<w:rStyle w:val="Loud"/>'),
        note(1),
        f"<w:del {BY(1)}>{note(2)}</w:del>",
        field('HYPERLINK "https://example.org/a"', run(" or ask us")),
        field("PAGE", run("4")),
    )
    + paragraph("We ", commented(1, revision("del", "SECRET", 2)), revision("ins", "may help", 3))
    + paragraph("Send the ", properties=f"<w:rPr><w:del {BY(4)}/></w:rPr>")
    + paragraph(
        run("form", f"<w:i/><w:rPrChange {BY(5)}><w:rPr/></w:rPrChange>"),
        revision("moveFrom", "SECRET", 6).replace("delText", "t"),
        properties=f'<w:jc w:val="center"/><w:pPrChange {BY(7)}><w:pPr/></w:pPrChange>',
    )
    + item("Sign it")
    + item("in ink", depth=1)
    + paragraph("Then wait.", text_box(paragraph("In a box", revision("del", "SECRET", 8))))
    + item("Post it")
    + item("Start again", key=2)
    + '<w:tbl><w:tblPr/><w:tblGrid><w:gridCol w:w="4000"/></w:tblGrid>'
    + row("Ten pounds")
    + row(revision("del", "SECRET", 9), f"<w:del {BY(10)}/>")
    + "</w:tbl>"
    + control(paragraph("Your full name"), "<w:text/>")
    + paragraph("Born on ", control(run("1 May 1990"), "<w:date/>").replace('"7"', '"8"'), "."),
    styles=STYLES,
    numbering=NUMBERING,
    comments=comment(0, "Which fee?") + comment(1, "Too strong."),
    header=paragraph("Claims office", revision("del", "SECRET", 11)),
    footnotes=(
        f'<w:footnote w:id="1">{paragraph("A note.", revision("del", "SECRET", 12))}</w:footnote>'
        f'<w:footnote w:id="2">{paragraph("SECRET")}</w:footnote>'
    ),
)
