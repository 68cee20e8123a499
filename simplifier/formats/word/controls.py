"""Content controls, and what editing one has to change about it."""

from simplifier.formats.word.nodes import (
    Node,
    find,
    name,
    qualified,
    remove,
    unwrap,
)

_SINGLE_VALUE = ("text", "date", "dropDownList", "comboBox", "checkbox", "picture")


def _controls(node: Node) -> list[Node]:
    """Those around a node in its own story, innermost first."""
    found = []
    for ancestor in node.iterancestors("{*}sdt", "{*}txbxContent"):
        if name(ancestor) != "sdt":
            break
        found.append(ancestor)
    return found


def release_controls(node: Node) -> None:
    """Word would overwrite an edit in a content control that is bound to data or shows a prompt."""
    for control in node.iterancestors("{*}sdt"):
        remove(find(control, "sdtPr", "dataBinding"))
        remove(find(control, "sdtPr", "showingPlcHdr"))


def allow_line_breaks(node: Node) -> None:
    for control in _controls(node):
        if (plain := find(control, "sdtPr", "text")) is not None:
            plain.set(qualified(plain, "multiLine"), "1")


def single_value_control(node: Node) -> Node | None:
    """The control around a node, if it may hold neither a second paragraph nor a comment.

    One that wraps the node's paragraph is first moved inside it, where it looks the same.
    """
    paragraph = next(node.iterancestors("{*}p"))
    found = None
    for control in _controls(node):
        content = next((n for n in node.iterancestors() if n.getparent() is control), None)
        if content is None or all(find(control, "sdtPr", kind) is None for kind in _SINGLE_VALUE):
            continue
        found = control
        if paragraph not in control.iterancestors():
            control.addprevious(content)
            outer = content.makeelement(content.tag)
            unwrap(content)
            control.append(outer)
            outer.extend([child for child in paragraph if name(child) != "pPr"])
            paragraph.append(control)
    return found
