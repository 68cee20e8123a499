"""Add comments and replies to a Word file, resolve its threads, and delete them."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import UTC, tzinfo
from itertools import count

from simplifier.formats.blocks import printable
from simplifier.formats.comments import Anchor, Comment, Discussion, Thread
from simplifier.formats.word.anchors import Span
from simplifier.formats.word.comment_parts import MARKERS, PARAGRAPH_ID, CommentParts
from simplifier.formats.word.nodes import Node, add, get, make, name, parent, qualified, remove
from simplifier.formats.word.package import Package
from simplifier.formats.word.parts import declare, relation_keys
from simplifier.formats.word.properties import properties_of, set_property
from simplifier.formats.word.revisions import Revisions, stamp
from simplifier.formats.word.run_editor import is_empty, new_run
from simplifier.formats.word.styles import Styles

_LONGEST_INITIALS = 9


class CommentWriter:
    def __init__(
        self, package: Package, styles: Styles, revisions: Revisions, zone: tzinfo
    ) -> None:
        self._package, self._styles, self._revisions, self._zone = package, styles, revisions, zone
        self._parts = CommentParts(package)
        self._markers: dict[str, list[tuple[str, Node]]] = defaultdict(list)
        for part in package.stories:
            for marker in package.xml(part).iter(*MARKERS):
                self._markers[get(marker, "id")].append((part, marker))
        taken = {p.get(PARAGRAPH_ID, "").upper() for r in package.roots for p in r.iter("{*}p")}
        taken |= {get(node, "durableId").upper() for node in self._parts.ids.values()}
        taken |= {*self._parts.states, *self._parts.times}
        self._fresh = (key for n in count(0x10000001) if (key := f"{n:08X}") not in taken)

    def write(self, discussion: Discussion, locate: Callable[[Anchor], Span]) -> None:
        known = self._parts.threads()
        deleted = {key for first in discussion.deleted for key in (first, *known.get(first, ()))}
        for thread in discussion.threads:
            if thread.comment.file_id not in deleted:
                self._thread(thread, known.get(thread.comment.file_id, []), locate)
        self._delete(deleted & self._parts.comments.keys())

    def _thread(self, thread: Thread, known: list[str], locate: Callable[[Anchor], Span]) -> None:
        if (first := thread.comment.file_id) not in self._parts.comments:
            span = locate(thread.anchor)
            first = self._add(replace(thread.comment, text=span.preface + thread.comment.text))
            self._mark(first, span.part, span.start, span.end)
            remove(span.start)
            remove(span.end)
        keys = [first, *known]
        for reply in thread.replies:
            if reply.file_id not in self._parts.comments:
                keys.append(key := self._add(reply))
                state = self._state(key)
                state.set(qualified(state, "paraIdParent"), get(self._state(first), "paraId"))
                self._mark_beside(key, self._markers[keys[-2]] or self._markers[first])
        changed = self._parts.is_resolved(first) != thread.resolved
        for key in keys if changed else keys[1 + len(known) :]:
            state = self._state(key)
            state.set(qualified(state, "done"), str(int(thread.resolved)))

    def _add(self, comment: Comment) -> str:
        key, author = self._revisions.new_id(), printable(comment.author)
        initials = "".join(word[0] for word in author.split())[:_LONGEST_INITIALS].upper()
        root = self._package.edit_related("comments")
        node = self._parts.comments[key] = add(root, "comment", id=key, author=author)
        node.set(qualified(node, "initials"), initials)
        for line in printable(comment.text.replace("\r\n", "\n")).split("\n"):
            paragraph = add(node, "p")
            style = self._styles.built_in("annotation text")
            set_property(properties_of(paragraph), "pStyle", style)
            if len(node) == 1:
                paragraph.append(self._reference(root, "annotationRef"))
            paragraph.append(new_run(root, line)[0])
        own, lasting = get(self._state(key), "paraId"), next(self._fresh)
        add(self._package.edit_related("commentsIds"), "commentId", paraId=own, durableId=lasting)
        if comment.time:
            node.set(qualified(node, "date"), stamp(comment.time, self._zone))
        if comment.time and comment.time.tzinfo:
            times = self._package.edit_related("commentsExtensible")
            add(times, "commentExtensible", durableId=lasting, dateUtc=stamp(comment.time, UTC))
        return key

    def _state(self, key: str) -> Node:
        """Where a comment's thread and resolution are kept, ready to be changed."""
        if not self._parts.paragraph_id(key):
            declare(self._package.edit_related("comments"), "w14")
            comment = self._parts.comments[key]
            paragraphs = list(comment.iter("{*}p")) or [add(comment, "p")]
            paragraphs[-1].set(PARAGRAPH_ID, next(self._fresh))
        own, root = self._parts.paragraph_id(key), self._package.edit_related("commentsExtended")
        if own not in self._parts.states:
            self._parts.states[own] = add(root, "commentEx", paraId=own, done="0")
        return self._parts.states[own]

    def _reference(self, like: Node, local: str, **attributes: str) -> Node:
        run = make(like, "r")
        set_property(properties_of(run), "rStyle", self._styles.built_in("annotation reference"))
        add(run, local, **attributes)
        return run

    def _mark(self, key: str, part: str, start: Node, end: Node) -> None:
        """Put a comment's markers after those two elements."""
        root = self._package.edit(part)
        end.addnext(run := self._reference(root, "commentReference", id=key))
        end.addnext(closing := make(root, "commentRangeEnd", id=key))
        start.addnext(opening := make(root, "commentRangeStart", id=key))
        self._markers[key] = [(part, opening), (part, closing), (part, run[-1])]

    def _mark_beside(self, key: str, markers: list[tuple[str, Node]]) -> None:
        nodes = {name(node): (part, node) for part, node in reversed(markers)}
        if "commentReference" in nodes:
            part, reference = nodes["commentReference"]
            end = parent(reference)
            self._mark(key, part, nodes.get("commentRangeStart", (part, end))[1], end)

    def _delete(self, keys: Collection[str]) -> None:
        if not keys:
            return
        parts = self._parts
        used = relation_keys(root := self._package.edit_related("comments"))
        for key in keys:
            own = parts.paragraph_id(key)
            for kind, node in (
                ("commentsExtensible", parts.times.get(parts.lasting_id(key))),
                ("commentsIds", parts.ids.get(own)),
                ("commentsExtended", parts.states.get(own)),
                ("comments", parts.comments[key]),
            ):
                if node is not None:
                    self._package.edit_related(kind)
                    remove(node)
            for part, marker in self._markers[key]:
                self._package.edit(part)
                holder = parent(marker)
                remove(marker)
                if name(holder) == "r" and is_empty(holder):
                    remove(holder)
        [part, *_] = self._package.parts(self._package.main, "comments")
        self._package.drop_relations(part, used - relation_keys(root))
