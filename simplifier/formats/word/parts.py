"""The namespaces of a Word file, and what a new part needs for Word to find it."""

from itertools import count

from lxml import etree

from simplifier.formats.word.nodes import Node, children, qualified

OPEN_XML = "http://schemas.openxmlformats.org"
MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_MICROSOFT = "http://schemas.microsoft.com/office"
_STRICT = "http://purl.oclc.org/ooxml"
_NAMESPACES = {
    "mc": f"{OPEN_XML}/markup-compatibility/2006",
    "w14": f"{_MICROSOFT}/word/2010/wordml",
    "w15": f"{_MICROSOFT}/word/2012/wordml",
    "w16cid": f"{_MICROSOFT}/word/2016/wordml/cid",
    "w16cex": f"{_MICROSOFT}/word/2018/wordml/cex",
    "w16du": f"{_MICROSOFT}/word/2023/wordml/word16du",
}
_EXTENSIONS = {
    "commentsExtended": ("w15", "commentsEx", "2011"),
    "commentsIds": ("w16cid", "commentsIds", "2016/09"),
    "commentsExtensible": ("w16cex", "commentsExtensible", "2018/08"),
}
"""For each part that Word added to the standard: its prefix, its root and its relation's date."""


def is_strict(node: Node) -> bool:
    return _STRICT in str(node.tag)


def extended(prefix: str, local: str) -> str:
    return f"{{{_NAMESPACES[prefix]}}}{local}"


def declare(root: Node, prefix: str) -> None:
    """Declare one of Word's later namespaces on a part, as one that older readers may ignore."""
    for used in ("mc", prefix):
        # lxml adds a declaration to an existing element only for an attribute that needs it.
        etree.register_namespace(used, _NAMESPACES[used])
        root.set(extended(used, "declared"), "")
        del root.attrib[extended(used, "declared")]
    own = next(key for key, uri in root.nsmap.items() if key and uri == _NAMESPACES[prefix])
    if own not in (ignorable := root.get(extended("mc", "Ignorable"), "").split()):
        root.set(extended("mc", "Ignorable"), " ".join([*ignorable, own]))


def new_part(kind: str, document: Node) -> tuple[Node, str]:
    """An empty part, and the type of the relation that leads to it."""
    if kind in _EXTENSIONS:
        prefix, local, date = _EXTENSIONS[kind]
        root = etree.Element(extended(prefix, local), nsmap={prefix: _NAMESPACES[prefix]})
        return root, f"{_MICROSOFT}/{date}/relationships/{kind}"
    root = etree.Element(qualified(document, kind), nsmap={"w": qualified(document, "")[1:-1]})
    base = f"{_STRICT}/officeDocument" if is_strict(root) else f"{OPEN_XML}/officeDocument/2006"
    return root, f"{base}/relationships/{kind}"


def new_listing() -> Node:
    return etree.fromstring(f'<Relationships xmlns="{OPEN_XML}/package/2006/relationships"/>')


def add_relation(listing: Node, relation_type: str, target: str) -> None:
    taken = {node.get("Id") for node in children(listing)}
    key = next(f"rId{number}" for number in count(1) if f"rId{number}" not in taken)
    attributes = {"Id": key, "Type": relation_type, "Target": target}
    etree.SubElement(listing, qualified(listing, "Relationship"), attributes)


def add_override(types: Node, path: str, kind: str) -> None:
    if not any(node.get("PartName") == f"/{path}" for node in children(types)):
        attributes = {"PartName": f"/{path}", "ContentType": f"{MEDIA_TYPE}.{kind}+xml"}
        etree.SubElement(types, qualified(types, "Override"), attributes)


def relation_keys(node: Node) -> set[str]:
    """The relations that an element and its content refer to."""
    found = node.xpath("descendant-or-self::*/@*[contains(namespace-uri(), '/relationships')]")
    return set(map(str, found)) if isinstance(found, list) else set()


def fragment(like: Node, xml: str) -> Node:
    """Parse one element, written with no prefixes, into the namespace of another."""
    root = etree.fromstring(xml.replace(" left=", " start=") if is_strict(like) else xml)

    def rebuilt(node: Node) -> Node:
        attributes = {qualified(like, str(key)): value for key, value in node.items()}
        new = like.makeelement(qualified(like, str(node.tag)), attributes)
        new.extend(map(rebuilt, node))
        return new

    return rebuilt(root)
