"""What site generators add to Markdown: Hugo, Jekyll, MkDocs, Docusaurus, Obsidian and GitHub.

The parser knows CommonMark. So it is shown a view of the file, as long as the file, in which code
and maths are runs of ``OBJECT``, and callouts are written as constructs that it knows.
"""

import re
from collections.abc import Iterator

from simplifier.formats.blocks import OBJECT, ObjectKind
from simplifier.formats.markup.html import TEMPLATE

_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*\r?\n(?=\S).*?\n(?:\1|\.\.\.)[ \t]*\r?$", re.S | re.M
)
_HEADING_ID = re.compile(r"^(#.{0,400} )(\{:? ?[#.][\w .#:-]++\})(?= *+\r?$)", re.M)

_END = r"[ \t]*+(?=\r?$)"
_WITHIN = r"(?:[^\n]|\n(?![ \t>]*+\r?$))"
"""One character, short of a blank line."""
_BRACES = r"\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\}"
_COMPONENT = rf"""</?[A-Z][a-z][\w.]*+(?:[^<>{{}}"']++|"[^"\n]*+"|'[^'\n]*+'|{_BRACES})*+>"""


def _pair(opening: str, closing: str) -> str:
    """The search stops at another opening, so that many without a closing take linear time."""
    return rf"{opening}(?:(?!{opening}|{closing})(?s:.))*+{closing}"


_HUGO_CODE = "(?:highlight|code|codeblock|code-toggle|mermaid|goat|katex|math|rawhtml|comment)"
_LIQUID_CODE = "(?:highlight|codeblock|comment)"
_WHOLE_LINES = {
    "fenced": r"(?:(?:[-+*]|\d++[.)])[ \t]++)?(?P<fence>`{3,}+(?=[^`\n]*+$)|~{3,}+)"
    r"(?s:.*?)(?:^[ \t>]*+(?P=fence)[`~]*+[ \t\r]*+$|\Z)",
    "admonition": rf'(?:!!!|\?\?\?\+?) ++\w[\w -]*+(?:"(?P<named>[^\n]*)")?{_END}',
    "tab": rf'===[+!]? ++"[^\n]*"{_END}',
    "directive": r"(?::{3,}+(?:\w[\w-]*+(?:\[(?P<bracketed>[^\n]*)\])?(?:\{[^\n]*\})?"
    r"(?: ++(?P<after>[^\r\n]++))?| [^\r\n]*+)?"
    rf"|/{{3,}}+(?: ++\w[\w-]*+(?: *+\| *+(?P<piped>[^\r\n]++))?)?){_END}",
    "alert": r"(?<=[> ])\[!(?P<type>[\w-]++)[^\]\n]*+\][+-]?(?: ++(?P<title>[^\r\n]*+))?(?=\r?$)",
    "attributes": rf"\{{:(?!:)[^{{}}\n]*+\}}{_END}",
    "marker": rf"(?:{_COMPONENT}(?<!CodeBlock>)|\[(?:TOC|\[_TOC_\])\]|\*\[[^\]\n]++\]:[^\r\n]*+"
    rf"|-+8<-+[^\r\n]*+){_END}",
    "script": r"""(?:import (?:[\w*, ]*+(?:\{[^{}]*+\} )?(?<=from )|\{[^{}]*+\} from )?['"]"""
    rf"|export (?:(?:const|let|var) \w++ *+=|(?:default )?function\b|\{{)){_WITHIN}*+",
}
_ANYWHERE = {
    "code": "|".join(
        (
            _pair(rf"\{{\{{[<%] *+{_HUGO_CODE}\s", rf"\{{\{{[<%] *+/ *+{_HUGO_CODE} *+[>%]\}}\}}"),
            _pair(rf"\{{%-? *+{_LIQUID_CODE}\b", rf"\{{%-? *+end{_LIQUID_CODE} *+-?%\}}"),
            _pair(r"\{::(?:comment|nomarkdown)\}", r"\{:/\w*+\}"),
            _pair(r"\{/\*", r"\*/\}"),
            _pair(r"<CodeBlock\b", "</CodeBlock>"),
            _pair(r"\{\{[<%]", r"[>%]\}\}"),
            rf"(?<!\w)%%(?:(?!%%)(?s:.))*+%%|(?=<[^<>]*?=\{{){_COMPONENT}",
            r"\{:[^{}\n]*+\}|(?<=[)\]*`])\{ ?(?:[.#]|\w++=)[^{}\n]*+\}",
            r"(?<!\{)\{[\w$]++(?:[.(\[][^{}\n]*+)?\}",
            r"(?<!\S)(?::[a-z][\w+-]++:(?!\w)|\+\+[\w+-]+\+\+|\^[a-zA-Z0-9-]++(?=\r?$))",
            r"(?<=[^\s:] )#[A-Za-z][\w/-]*+",
        )
    ),
    "math": "|".join(
        (
            rf"\$\$(?![\d$ ,.]++[a-z]{{2}})(?:(?!\$\$){_WITHIN})++\$\$|\$`[^`\n]++`\$",
            r"(?<![\w$])\$(?![\s$)]|\d[^$\n\\^_=]*+\$)[^$`\n]++(?<![\s\\])\$(?!\d)",
            _pair(
                r"\\begin\{(?:equation|align|gather)\*?\}", r"\\end\{(?:equation|align|gather)\*?\}"
            ),
            rf"(?<!\S)\\\[(?=\r?$)(?:(?!\\[\[\]]){_WITHIN})*+(?<=\s)\\\]",
            rf"\\\((?=[^\n)]{{0,200}}?(?:[=^_]|\\\w))(?:(?!\\[()]){_WITHIN})*+\\\)",
        )
    ),
    "link": r"!?\[\[[^\[\]\n]++\]\](?![(\[])",
    "literal": r"\\[^\n]|\]\([^\s(){]*+"
    rf"|(?P<ticks>`++)(?:(?:(?:(?!`){_WITHIN})++|(?!(?P=ticks)(?!`))`++)*+(?P=ticks))?",
}
_CONSTRUCT = re.compile(
    r"^(?P<lead>[ \t>]*+)(?:{})|(?=[{{%<:+^#$\\!\[\]`])(?:{})".format(
        *(
            "|".join(f"(?P<{name}>{pattern})" for name, pattern in patterns.items())
            for patterns in (_WHOLE_LINES, _ANYWHERE)
        )
    ),
    re.M,
)
_TITLES = ("named", "bracketed", "after", "piped", "title")
_CALLOUT_CLASS = re.compile(
    r"\.[\w-]*?(?:alert|callout|caution|danger|highlight|important|info|note|notice|tip|warning)"
)


class View:
    """``callouts`` has the offsets at which a list item or a quotation of the view is a callout.

    ``titles`` has those at which a heading is a callout's title. ``kinds`` says, by their offsets,
    which objects are not code.
    """

    def __init__(self, text: str) -> None:
        self.callouts: set[int] = set()
        self.titles: set[int] = set()
        self.kinds: dict[int, ObjectKind] = {}
        view = re.sub(r"\r(?!\n)", "\n", text).replace(OBJECT, " ")
        front_matter = _FRONT_MATTER.match(view)
        self.has_front_matter = bool(front_matter)
        if front_matter:
            view = "\n" * front_matter.end() + view[front_matter.end() :]
        view = _HEADING_ID.sub(lambda found: found[1] + " " * len(found[2]), view)
        view = "".join(self._pieces(view))
        self.text = TEMPLATE.sub(lambda found: OBJECT * len(found[0]), view)

    def _pieces(self, view: str) -> Iterator[str]:
        position = 0
        for found in _CONSTRUCT.finditer(view):
            name = found.lastgroup or ""
            if name not in ("fenced", "literal") and (name != "alert" or ">" in found["lead"]):
                yield view[position : found.start(name)]
                yield self._mask(name, found)
                position = found.end()
        yield view[position:]

    def _mask(self, name: str, found: re.Match[str]) -> str:
        start, end = found.span(name)
        if name in ("code", "math", "link", "script"):
            if name in ("math", "link"):
                self.kinds[start] = "math" if name == "math" else "link"
            return OBJECT * len(shown := found[name].rstrip("\r")) + found[name][len(shown) :]
        if name == "attributes" and _CALLOUT_CLASS.search(found[name]):
            self.callouts.update(_quotation_beside(found.string, found.start(), end))
        if name in ("attributes", "marker"):
            return " " * (end - start)

        # Like a list item that starts in this way, an admonition holds what is indented by four.
        opening = "+   #" if name in ("admonition", "tab") else "#"
        if opening != "#":
            self.callouts.add(start)
        elif name == "alert" and found["type"].lower() not in ("quote", "cite"):
            self.callouts.add(found.start() + found["lead"].rindex(">"))
        self.titles.add(start + len(opening) - 1)
        if title := next((group for group in _TITLES if found[group]), None):
            opening = opening.ljust(found.start(title) - start) + found[title]
        return opening.ljust(end - start)


def _quotation_beside(text: str, start: int, end: int) -> Iterator[int]:
    """Jekyll's themes make a callout of a quotation by a class on the line before or after it."""
    yield text.find("\n", end) + 1
    while start and text.startswith(">", above := text.rfind("\n", 0, start - 1) + 1):
        yield (start := above)
