"""Accept or reject tracked changes as Word does, with none of the product's code."""

from itertools import takewhile

from lxml import etree

from tests.formats.samples import archive, unpack


def _attribute(node, name):
    return next((value for key, value in node.items() if key.endswith("}" + name)), None)


def revisions(data):
    """The kind, author and id of every tracked insertion and deletion."""
    return [
        (etree.QName(node).localname, _attribute(node, "author"), _attribute(node, "id"))
        for name, xml in unpack(data).items()
        if name.endswith(".xml")
        for node in etree.fromstring(xml).iter("{*}ins", "{*}del")
    ]


def review(data, author, accept):
    """Return the file with one author's changes accepted or rejected, and all formatting changes.

    Word keeps one record of those for a run or a paragraph, however many people changed it.
    """
    parts = unpack(data)
    for name in [name for name in parts if name.endswith(".xml")]:
        root = etree.fromstring(parts[name])
        for node in list(root.iter("{*}rPrChange", "{*}pPrChange")):
            _settle_formatting(node, accept)
        for node in list(root.iter("{*}ins", "{*}del")):
            if _attribute(node, "author") == author:
                _settle(node, keep=node.tag.endswith("ins") == accept)
        parts[name] = etree.tostring(root)
    return archive(parts)


def _settle_formatting(node, accept):
    properties = node.getparent()
    properties.remove(node)
    if not accept:
        properties[:] = [*node[0], *properties.iterchildren("{*}rPr", "{*}sectPr")]


def _settle(node, keep):
    holder = node.getparent()
    if holder.tag.endswith("}rPr") and not keep:
        paragraph = holder.getparent().getparent()
        following = next(paragraph.itersiblings("{*}p"))
        at = len(following.findall("{*}pPr"))
        between = takewhile(lambda other: other is not following, paragraph.itersiblings())
        following[at:at] = [n for n in (*paragraph, *between) if not n.tag.endswith("}pPr")]
        paragraph.getparent().remove(paragraph)
    elif keep:
        assert not node.tag.endswith("del") or not list(node.iter("{*}t"))
        for text in node.iter("{*}delText"):
            text.tag = text.tag.replace("delText", "t")
        for code in node.iter("{*}delInstrText"):
            code.tag = code.tag.replace("delInstrText", "instrText")
        for child in list(node):
            node.addprevious(child)
    holder.remove(node)
