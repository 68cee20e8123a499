"""Accept every tracked change in a file, so that it holds what the page shows and no more."""

from itertools import takewhile

from simplifier.formats.word.nodes import (
    Node,
    add,
    children,
    find,
    get,
    make,
    name,
    parent,
    remove,
    unwrap,
)
from simplifier.formats.word.package import Package
from simplifier.formats.word.parts import relation_keys
from simplifier.formats.word.run_editor import is_empty
from simplifier.formats.word.stories import deletion_of, next_paragraph

_RANGES = ("moveFrom", "moveTo", *(f"customXml{k}" for k in ("Ins", "Del", "MoveFrom", "MoveTo")))
_FORMATTED = ("rPr", "pPr", "sectPr", "tblPr", "tblPrEx", "tblGrid", "trPr", "tcPr", "numbering")
_RECORDS = (
    *(f"{{*}}{kind}Range{end}" for kind in _RANGES for end in ("Start", "End")),
    *(f"{{*}}{kind}Change" for kind in _FORMATTED),
    *("{*}cellIns", "{*}cellDel", "{*}cellMerge"),
)
_DELETIONS = ("{*}del", "{*}moveFrom")
_INSERTIONS = ("{*}ins", "{*}moveTo")
_PLACES = ("bookmarkStart", "bookmarkEnd", "commentRangeStart", "commentRangeEnd")
_POINTLESS_WHEN_EMPTY = ("hyperlink", "ins", "moveTo", "smartTag", "rPr", "pPr", "trPr")


def accept_all(package: Package) -> None:
    notes = _references(package)
    for part in (*package.stories, *package.parts(package.main, "comments", "styles", "numbering")):
        if next(package.xml(part).iter(*_DELETIONS, *_INSERTIONS, *_RECORDS), None) is not None:
            used = relation_keys(root := package.edit(part))
            _accept(root)
            package.drop_relations(part, used - relation_keys(root))
    lost = notes - _references(package)
    for part in package.parts(package.main, "footnotes", "endnotes") if lost else ():
        used = relation_keys(root := package.edit(part))
        for note in list(children(root)):
            if (f"{name(note)}Reference", get(note, "id")) in lost:
                remove(note)
        package.drop_relations(part, used - relation_keys(root))


def _references(package: Package) -> set[tuple[str, str]]:
    found = package.xml(package.main).iter("{*}footnoteReference", "{*}endnoteReference")
    return {(name(node), get(node, "id")) for node in found}


def _accept(root: Node) -> None:
    for node in list(root.iter(*_DELETIONS)):
        if name(node.getparent()) == "trPr":
            _delete_row(parent(parent(node)))
        elif name(node.getparent()) != "rPr":
            _delete(node)
    for node in list(root.iter("{*}cellDel")):
        if next((cell := parent(parent(node))).iter("{*}t"), None) is None:
            _delete_cell(cell)
    # From the end, so that no content moves more than once.
    for paragraph in reversed([p for p in root.iter("{*}p") if deletion_of(p) is not None]):
        _run_on(paragraph)
    for node in list(root.iter(*_RECORDS, *_DELETIONS)):
        _prune(node)
    for node in list(root.iter(*_INSERTIONS)):
        unwrap(node) if len(node) else _prune(node)


def _prune(node: Node) -> None:
    """Remove a node, and what only existed to hold it."""
    holder = node.getparent()
    remove(node)
    if holder is not None and name(holder) in _POINTLESS_WHEN_EMPTY and not len(holder):
        _prune(holder)


def _rescue(node: Node, holder: Node) -> list[Node]:
    """Bookmarks and comments outlive their text. Return their markers, to go in ``holder``."""
    markers = []
    for marker in list(node.iter(*(f"{{*}}{kind}" for kind in (*_PLACES, "commentReference")))):
        if name(marker) == "commentReference":
            markers.append(make(holder, "r"))
            markers[-1].append(marker)
        else:
            markers.append(marker)
    return markers


def _delete(node: Node) -> None:
    for marker in _rescue(node, node):
        node.addprevious(marker)
    _prune(node)


def _delete_row(row: Node) -> None:
    if (table := next(row.iterancestors("{*}tbl"), None)) is None:
        return
    gone = (
        table if sum(1 for _ in table.iter("{*}tr")) == sum(1 for _ in row.iter("{*}tr")) else row
    )
    nearby = (*row.itersiblings("{*}tr"), *table.itersiblings("{*}p", "{*}tbl", "{*}sdt"))
    if (home := next((p for node in nearby for p in node.iter("{*}p")), None)) is not None:
        at = int(find(home, "pPr") is not None)
        home[at:at] = _rescue(row, home)
    holder = gone.getparent()
    remove(gone)
    if holder is not None and name(holder) == "tc" and find(holder, "p") is None:
        add(holder, "p")


def _delete_cell(cell: Node) -> None:
    row = parent(cell)
    remove(cell)
    if name(row) == "tr" and next(row.iter("{*}tc"), None) is None:
        _delete_row(row)


def _run_on(paragraph: Node) -> None:
    """Move a paragraph's content, with the bookmarks after it, to the start of the next."""
    if (following := next_paragraph(paragraph)) is not None:
        between = takewhile(lambda node: node is not following, paragraph.itersiblings())
        content = [*(node for node in paragraph if name(node) != "pPr"), *between]
        at = int(find(following, "pPr") is not None)
        following[at:at] = content
        remove(paragraph)
    elif _is_spare(paragraph):
        remove(paragraph)


def _is_spare(paragraph: Node) -> bool:
    """A cell, note or document must still end with a paragraph."""
    later = next(paragraph.itersiblings("{*}p", "{*}tbl", "{*}sdt"), None)
    return is_empty(paragraph) and (later is not None or name(paragraph.getprevious()) == "p")
