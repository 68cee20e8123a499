"""What site generators add to Markdown is never prose, and the prose in their callouts is."""

import pytest

from tests.formats.editing import Editing

PROSE = "Please utilize the gate."


def shown(source):
    blocks = Editing("a.md", source).blocks
    return [block.text.replace("\ufffc", "¤") for block in blocks]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "markup",
    [
        "{{< highlight python >}}\nutilize = purchase\n\nutilize()\n{{< /highlight >}}",
        '{{< figure src="a.png"\n    class="utilize" >}}',
        "{% highlight ruby %}\nutilize = purchase\n\nutilize\n{% endhighlight %}",
        "{::comment}\nutilize\n{:/}",
        "$$\nutilize = purchase\n$$",
        "\\[\nutilize = purchase\n\\]",
        "%%\nutilize\n\nit\n%%",
        "{/* utilize */}",
        "import Tabs from '@theme/utilize';\nimport {\n  utilize,\n} from 'a';",
        "export const utilize = () => (\n  purchase\n);",
        "<Chart data={[{utilize: 1}, {purchase: 2}]}\n  onClick={() => utilize()} />",
        '<TabItem value="a">\n```js\nutilize()\n```\n</TabItem>',
        '--8<-- "utilize.md"',
        "*[UTL]: utilize",
        "::: package.utilize",
        "![[utilize.png]]",
    ],
)
def test_code_and_maths_are_not_prose(markup, newline):
    source = f"{markup}\n\n{PROSE}\n".replace("\n", newline)
    assert [text for text in shown(source) if text != "¤"] == [PROSE]
    export = Editing("a.md", source).replace("utilize", "use").exported_text()
    assert export == source.replace("Please utilize", "Please use")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "It is $cost = purchase + tax$, or $5 to buy and $10 to keep.",
            "It is ¤, or $5 to buy and $10 to keep.",
        ),
        ("We utilize it.\n{: .additional }", "We utilize it."),
        ("Press [go](/a){ .md-button } now.", "Press go¤ now."),
        ("See [[Purchase rules|the rules]] and #purchase too. ^block-1", "See ¤ and ¤ too. ¤"),
        ("Hello {props.name} :material-check: and \\(x_1\\).", "Hello ¤ ¤ and ¤."),
        ("Type `$a` or `b$` and \\$c\\$.", "Type ¤ or ¤ and $c$."),
    ],
)
def test_markup_within_a_line_is_not_prose(source, expected):
    assert shown(source) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "Pay $5/$10, in US$ or CA$, at 9:30:00 or 5%% off.",
        "Fees ($) and costs ($) range from $ to $$ or even $$$.",
        "import duty is due on the goods that you bring.",
        "It is item #4 {see below for more}.",
    ],
)
def test_prose_that_looks_like_markup_is_prose(text):
    assert shown(text) == [text]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "callout",
    [
        '!!! warning "Fees"\n\n    {}',
        '???+ tip "Fees"\n    {}',
        '=== "Linux"\n\n    !!! note\n\n        {}',
        ":::caution\n{}\n:::",
        ":::note[Fees]\n\n{}\n\n:::",
        ":::tip Fees\n{}\n:::",
        "/// note | Fees\n{}\n///",
        "> [!NOTE]\n> {}",
        "> [!faq]- Fees\n> {}",
        "> {}\n{{: .prompt-tip }}",
        "{{: .note }}\n> {}",
    ],
)
def test_the_prose_in_a_callout_is_analysed_and_is_no_quotation(callout, newline):
    source = f"Intro.\n\n{callout.format(PROSE)}\n\nEnd.\n".replace("\n", newline)
    editing = Editing("a.md", source)
    assert editing.texts == ["Intro.", *["Fees"] * ("Fees" in callout), PROSE, "End."]
    assert {(block.kind, block.level, block.quoted) for block in editing.blocks} == {
        ("paragraph", 0, False)
    }
    assert editing.replace("utilize", "use").exported_text() == source.replace("utilize", "use")
    editing.split_after("Please").restyle("gate", "item", 1)
    blocks = Editing("a.md", editing.exported_text()).blocks
    assert [(b.kind, b.text) for b in blocks[-3:-1]] == [
        ("paragraph", "Please"),
        ("item", "use the gate."),
    ]


def test_markers_that_are_shown_as_code_start_nothing():
    source = f"```\n{{% comment %}}\n$$\n```\n\n{PROSE}\n\n```\n{{% endcomment %}}\n```\n"
    assert shown(source) == ["¤", PROSE, "¤"]


def test_typed_text_does_not_become_a_generators_markup():
    editing = Editing("a.md", "Use it.").replace("it", "$a$ or #b")
    assert shown(editing.exported_text()) == ["Use $a$ or #b."]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "See [the steps](#how-to-purchase-a-pass).\n\n## How to purchase a pass\n",
            "See [the steps](#how-to-buy-a-pass).\n\n## How to buy a pass\n",
        ),
        (
            "# To purchase\n\n# To purchase\n\n[A](#to-purchase-1) `[A](#to-purchase)`\n\n"
            "[b]: #to-purchase\n",
            "# To buy\n\n# To purchase\n\n[A](#to-purchase) `[A](#to-purchase)`\n\n[b]: #to-buy\n",
        ),
        ("# Café & purchase\n\n[A](#cafe-purchase)", "# Café & buy\n\n[A](#cafe-buy)"),
        ("# To purchase\n\nSee [[#To purchase]].", "# To buy\n\nSee [[#To buy]]."),
        (
            "# To purchase {#to-purchase}\n\n[A](#to-purchase)",
            "# To buy {#to-purchase}\n\n[A](#to-purchase)",
        ),
    ],
)
def test_a_link_follows_its_heading(source, expected):
    assert Editing("a.md", source).replace("purchase", "buy").exported_text() == expected


def test_a_heading_that_becomes_a_paragraph_keeps_its_address():
    editing = Editing("a.md", "# Fees\n\nSee [it](#fees).").restyle("Fees", "paragraph")
    assert editing.exported_text() == 'Fees<a id="fees"></a>\n\nSee [it](#fees).'
