"""Word's fields: stretches between a character that begins one and a character that ends it."""

import re

from simplifier.formats.word.nodes import Node, add, find, get, make, name, set_text

_LINK_ARGUMENT = re.compile(r'(\\[a-z] +)?(?:"([^"]*)"|([^\s"\\]+))')


def unclosed_fields(story: Node) -> set[Node]:
    """The characters that begin a field which nothing ends."""
    opened: list[Node] = []
    for character in story.iter("{*}fldChar"):
        kind = get(character, "fldCharType")
        if kind == "begin" and _is_shown(character, story):
            opened.append(character)
        elif kind == "end" and opened and _is_shown(character, story):
            opened.pop()
    return set(opened)


def _is_shown(character: Node, story: Node) -> bool:
    for node in character.iterancestors():
        if node is story:
            break
        if name(node) in ("del", "moveFrom", "txbxContent"):
            return False
        if name(node) == "tr" and find(node, "trPr", "del") is not None:
            return False
    return True


def link_target(instruction: str) -> str:
    found = _LINK_ARGUMENT.findall(instruction)[1:]
    arguments = {switch.strip(): quoted or bare for switch, quoted, bare in reversed(found)}
    anchor = arguments.get("\\l")
    return arguments.get("", "") + (f"#{anchor}" if anchor else "")


def link_field(like: Node, href: str, tip: str = "") -> list[Node]:
    """The runs of a link. Its text goes before the last."""
    address, _, anchor = href.replace('"', "%22").partition("#")
    # A field doubles its backslashes, and an address that came from one still has them so.
    address = re.sub(r"(?<!\\)\\(?!\\)", r"\\\\", address)
    arguments = {"": address, "\\l ": anchor, "\\o ": tip.replace('"', "'")}
    written = "".join(f'{switch}"{value}" ' for switch, value in arguments.items() if value)
    runs = [make(like, "r") for _ in range(4)]
    add(runs[0], "fldChar", fldCharType="begin")
    set_text(add(runs[1], "instrText"), f" HYPERLINK {written}")
    add(runs[2], "fldChar", fldCharType="separate")
    add(runs[3], "fldChar", fldCharType="end")
    return runs
