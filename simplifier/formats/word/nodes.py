"""XML elements by local name, so that strict and transitional Word files read alike."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from lxml import etree

Node: TypeAlias = etree._Element

_OFF = ("0", "false", "off", "none")


def name(node: Node | None) -> str:
    return "" if node is None else str(node.tag).rpartition("}")[2]


def qualified(like: Node, local: str) -> str:
    """A name in the namespace of another element."""
    return str(like.tag)[: str(like.tag).find("}") + 1] + local


def children(node: Node) -> Iterator[Node]:
    return node.iterchildren(etree.Element)


def each(node: Node | None, local: str) -> Iterator[Node]:
    return iter(()) if node is None else node.iterchildren(f"{{*}}{local}")


def find(node: Node | None, *path: str) -> Node | None:
    for step in path:
        if node is not None:
            node = next(node.iterchildren(f"{{*}}{step}"), None)
    return node


def get(node: Node | None, attribute: str = "val") -> str:
    return "" if node is None else node.get(qualified(node, attribute), "")


def is_on(node: Node | None) -> bool:
    return node is not None and get(node) not in _OFF


def parent(node: Node) -> Node:
    found = node.getparent()
    assert found is not None
    return found


def enclosing(node: Node, local: str) -> Node:
    return next(node.iterancestors(f"{{*}}{local}"))


def make(like: Node, local: str, **attributes: str) -> Node:
    named = {qualified(like, key): value for key, value in attributes.items()}
    return like.makeelement(qualified(like, local), named)


def add(holder: Node, local: str, **attributes: str) -> Node:
    holder.append(child := make(holder, local, **attributes))
    return child


def put(holder: Node, child: Node, order: Sequence[str]) -> Node:
    """Add a child where the schema's ``order`` wants it, in place of any of the same name."""
    remove(find(holder, name(child)))
    earlier = order[: order.index(name(child))]
    last = max((at for at, node in enumerate(holder) if name(node) in earlier), default=-1)
    holder.insert(last + 1, child)
    return child


def unwrap(node: Node) -> None:
    for child in list(node):
        node.addprevious(child)
    remove(node)


def set_text(node: Node, text: str) -> None:
    node.text = text
    if text != text.strip() or "  " in text:
        node.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")


def remove(node: Node | None) -> None:
    if node is not None and node.getparent() is not None:
        parent(node).remove(node)
