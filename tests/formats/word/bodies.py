"""Edit a Word file that is given by its body, and look at the body that comes out."""

import re

from tests.formats.editing import Editing
from tests.formats.samples import docx, unpack


def word(body):
    return Editing("a.docx", docx(body))


def brief(xml):
    """XML without what only makes it hard to read."""
    return re.sub(r' xml:space="preserve"| (?:w:id|w:date|w16du:dateUtc)="[^"]*"|w:', "", xml)


def body_of(editing, **options):
    xml = unpack(editing.export(**options).data)["word/document.xml"].decode()
    return brief(re.search("<w:body>(.*)</w:body>", xml, re.S)[1])
