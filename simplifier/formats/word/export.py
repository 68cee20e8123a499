"""Write an edited document as a Word file.

Every change is made as a tracked one. The clean file is the same with all of them accepted.
"""

from datetime import UTC, tzinfo

from simplifier.formats.comments import Discussion
from simplifier.formats.composition import Composition
from simplifier.formats.numbering import numberings
from simplifier.formats.source import Source
from simplifier.formats.word.accepting import accept_all
from simplifier.formats.word.anchors import Anchors
from simplifier.formats.word.atoms import Paragraph
from simplifier.formats.word.blank import NewDocument
from simplifier.formats.word.comment_writing import CommentWriter
from simplifier.formats.word.document import WordSource
from simplifier.formats.word.marking import Marker
from simplifier.formats.word.patching import patch_paragraphs
from simplifier.formats.word.restyling import Restyler
from simplifier.formats.word.revisions import Revisions
from simplifier.formats.word.run_editor import RunEditor


def write_word(
    source: Source,
    composition: Composition,
    author: str | None = None,
    discussion: Discussion | None = None,
    zone: tzinfo = UTC,
) -> bytes:
    """With an ``author``, changes are tracked under that name. Word will show times in ``zone``.

    A Word ``source`` is changed in place, so it can be written once. Any other gets a new file.
    """
    file = source if isinstance(source, WordSource) else NewDocument(composition.unedited)
    package, styles = file.package, file.styles
    revisions = Revisions(package.roots, author, zone)
    editor = RunEditor(revisions)
    restyler = Restyler(file.found, styles, revisions)

    paragraphs, changed = _patch(file, composition, editor)
    for index, numbering in enumerate(numberings(composition.paragraphs)):
        if index in changed or (numbering and not numbering.instance):
            for copy in paragraphs[index].copies:
                restyler.restyle(copy, numbering)
    marker = Marker(editor, styles)
    marker.drop_emptied(file.found, paragraphs)
    marker.mark(
        [copy for index in sorted(changed) for copy in paragraphs[index].copies],
        [paragraph for index, paragraph in enumerate(paragraphs) if index not in changed],
    )
    if discussion:
        anchors = Anchors(composition, paragraphs, editor)
        CommentWriter(package, styles, revisions, zone).write(discussion, anchors.locate)
    if author is None:
        accept_all(package)
    editor.close_up()
    return package.save()


def _patch(
    file: WordSource | NewDocument, composition: Composition, editor: RunEditor
) -> tuple[list[Paragraph], set[int]]:
    """Return every paragraph as it then stands, and the indexes of those that changed."""
    paragraphs: list[Paragraph] = []
    changed: set[int] = set()
    done = 0
    for patch in composition.patches:
        paragraphs += file.found[done : patch.paragraphs.start]
        original, done = (
            file.found[patch.paragraphs.start : patch.paragraphs.stop],
            patch.paragraphs.stop,
        )
        file.package.edit(original[0].part)
        results = patch_paragraphs(original, patch, editor)
        if twins := [paragraph.twin for paragraph in original if paragraph.twin]:
            for result, twin in zip(results, patch_paragraphs(twins, patch, editor), strict=True):
                result.twin = twin
        changed.update(range(len(paragraphs), len(paragraphs) + len(results)))
        paragraphs += results
    return paragraphs + file.found[done:], changed
