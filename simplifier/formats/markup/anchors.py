"""Keep a Markdown file's links to its own headings, whose addresses are made of their words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from urllib.parse import unquote

from simplifier.formats.blocks import OBJECT, Block
from simplifier.formats.composition import Composition
from simplifier.formats.markup.patching import Replacement
from simplifier.formats.markup.tokens import Paragraph, Role

_LINK = re.compile(
    r"""(?:\]\([ \t]*+<?|^[ >]*+\[[^\]\n]++\]:\s*+<?|href=["'])#(?P<slug>[^\s)>"']++)"""
    r"|\[\[#(?P<words>[^\]|\n]++)",
    re.M,
)


def _github(words: str) -> str:
    """Also Hugo's, Jekyll's and Docusaurus's."""
    return re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")


def _mkdocs(words: str) -> str:
    plain = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    return re.sub("-+", "-", _github(plain).strip("-"))


def moved_targets(composition: Composition, text: str) -> dict[str, str | int]:
    """For each address in ``text`` that has changed, the new one.

    If its heading is no longer one, this gives the index of the paragraph that it has become.
    """
    linked = {unquote(found["slug"] or found["words"]) for found in _LINK.finditer(text)}
    linked -= set(re.findall(r"""(?:\{:? ?#|\b(?:id|name)=["'])([^\s"'}]++)""", text))
    if not linked:
        return {}
    successors, moved = list(_successors(composition)), dict[str, str | int]()
    for slug, joiner in ((str, ""), (_mkdocs, "_"), (_github, "-")):
        new = _addresses(composition.paragraphs, slug, joiner)
        for index, address in _addresses(composition.original, slug, joiner).items():
            if address in linked:
                moved[address] = new.get(successors[index], successors[index])
    return {old: new for old, new in moved.items() if old != new}


def relink(text: str, found: Sequence[Paragraph], moved: dict[str, str]) -> Iterator[Replacement]:
    """``found`` is that text's paragraphs. A link that is shown as code is left alone."""
    code = set()
    for paragraph in found:
        position = paragraph.start
        for token in paragraph.tokens:
            if token.role is Role.OBJECT and token.protected and token.protected.kind == "code":
                code |= {
                    link.start()
                    for link in _LINK.finditer(text, position, position + len(token.source))
                }
            position += len(token.source)
    for link in _LINK.finditer(text):
        name = link.lastgroup or ""
        if link.start() not in code and (new := moved.get(unquote(link[name]))):
            yield *link.span(name), new


def _successors(composition: Composition) -> Iterator[int]:
    """For each of the original paragraphs, the one that now stands for it."""
    done = shift = 0
    for patch in composition.patches:
        yield from range(done + shift, patch.paragraphs.start + shift)
        ranks = [(not b.text.strip(), b.kind != "heading") for b in patch.blocks]
        yield from [patch.paragraphs.start + shift + ranks.index(min(ranks))] * len(
            patch.paragraphs
        )
        done, shift = patch.paragraphs.stop, shift + len(patch.blocks) - len(patch.paragraphs)
    yield from range(done + shift, len(composition.paragraphs))


def _addresses(blocks: Sequence[Block], slug: Callable[[str], str], joiner: str) -> dict[int, str]:
    """Headings with the same words are numbered from the second on."""
    addresses, seen = {}, Counter[str]()
    for index, block in enumerate(blocks):
        if block.kind == "heading" and (address := slug(_words(block))):
            addresses[index] = (
                f"{address}{joiner}{seen[address]}" if seen[address] and joiner else address
            )
            seen[address] += 1
    return addresses


def _words(block: Block) -> str:
    labels = (item.label if item.kind == "code" else "" for item in block.objects)
    return re.sub(OBJECT, lambda _: next(labels), block.text).strip().replace("\n", "")
