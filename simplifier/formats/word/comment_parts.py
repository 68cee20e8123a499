"""The four parts in which Word keeps comments: their words, threads, lasting ids and times."""

from datetime import UTC, datetime

from simplifier.formats.blocks import as_prose
from simplifier.formats.comments import Comment
from simplifier.formats.word.nodes import Node, each, get, name
from simplifier.formats.word.package import Package
from simplifier.formats.word.parts import extended

PARAGRAPH_ID = extended("w14", "paraId")
MARKERS = ("{*}commentRangeStart", "{*}commentRangeEnd", "{*}commentReference")
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


class CommentParts:
    """``comments`` go by their ids, ``states`` and ``ids`` by the id of a comment's last paragraph,
    and ``times`` by its lasting id."""

    def __init__(self, package: Package) -> None:
        def keyed(part: str, local: str, attribute: str) -> dict[str, Node]:
            return {get(n, attribute).upper(): n for n in each(package.related(part), local)}

        self.comments = keyed("comments", "comment", "id")
        self.states = keyed("commentsExtended", "commentEx", "paraId")
        self.ids = keyed("commentsIds", "commentId", "paraId")
        self.times = keyed("commentsExtensible", "commentExtensible", "durableId")

    def paragraph_id(self, key: str) -> str:
        paragraphs = list(self.comments[key].iter("{*}p"))
        return paragraphs[-1].get(PARAGRAPH_ID, "").upper() if paragraphs else ""

    def lasting_id(self, key: str) -> str:
        return get(self.ids.get(self.paragraph_id(key)), "durableId").upper()

    def is_resolved(self, key: str) -> bool:
        return get(self.states.get(self.paragraph_id(key)), "done") in ("1", "true", "on")

    def threads(self) -> dict[str, list[str]]:
        """The replies to each comment that is not one itself."""
        owners = {own: key for key in self.comments if (own := self.paragraph_id(key))}
        parents = {
            key: owners.get(get(self.states.get(own), "paraIdParent").upper())
            for own, key in owners.items()
        }
        threads: dict[str, list[str]] = {key: [] for key in self.comments if not parents.get(key)}
        firsts = {key: key for key in threads}
        for key in self.comments:
            if key not in firsts:
                firsts[key] = firsts.get(parents[key] or key, key)
                replies = threads.setdefault(firsts[key], [])
                replies += [key] if firsts[key] != key else []
        return threads

    def read(self, key: str) -> Comment:
        node = self.comments[key]
        exact = _time(get(self.times.get(self.lasting_id(key)), "dateUtc"))
        time = exact.replace(tzinfo=UTC) if exact else _time(get(node, "date"))
        text = "\n".join(map(_text, node.iter("{*}p")))
        return Comment(as_prose(get(node, "author")), time, as_prose(text).strip(), key)


def _time(written: str) -> datetime | None:
    try:
        return datetime.fromisoformat(written).replace(tzinfo=None)
    except ValueError:
        return None


def _text(paragraph: Node) -> str:
    contents = (node for run in paragraph.iter("{*}r") for node in run)
    return "".join(
        (node.text or "") if name(node) == "t" else _CHARACTERS.get(name(node), "")
        for node in contents
    )
