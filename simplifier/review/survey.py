"""Read a whole document, with no model, for what each block's review depends on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module

from simplifier.checks import KINDS, WORD
from simplifier.formats.blocks import Block
from simplifier.review.context import Context
from simplifier.review.locks import defined_terms
from simplifier.review.options import Options
from simplifier.review.quotations import long_quotations
from simplifier.text.dialect import Dialect, detect
from simplifier.text.phrases import phrases


@dataclass(frozen=True)
class Survey:
    dialect: Dialect
    contexts: Mapping[str, Context]

    def context(self, block: Block) -> Context:
        return self.contexts.get(block.id) or Context()


def survey(blocks: Sequence[Block], options: Options) -> Survey:
    blocks = [block for block in blocks if block.kind != "code" and block.text.strip()]
    runs = list(long_quotations(blocks))
    unfinished, continued = ({at for run in runs for at in run[side]} for side in (0, 1))
    defined = phrases({term for block in blocks for term in defined_terms(block.text)})
    definitions = {t.phrase: t.definition for t in options.glossary.values() if t.definition}
    facts = {
        kind: module.survey(blocks, definitions)
        for kind in dict.fromkeys([WORD, *options.kinds])  # Words are rated for every check.
        if hasattr(module := import_module(KINDS[kind].module), "survey")
    }
    contexts = {
        block.id: Context(
            continued_quotation=at in continued,
            unfinished_quotation=at in unfinished,
            defined_terms=sorted({term for _, term in defined.find(block.text)}),
            facts={kind: known[block.id] for kind, known in facts.items() if block.id in known},
        )
        for at, block in enumerate(blocks)
    }
    return Survey(options.dialect or detect([block.text for block in blocks]), contexts)
