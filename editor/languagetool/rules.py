"""Each kind of finding as a LanguageTool rule, and which rules a request asks for."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from simplifier.checks import KINDS, WORD

CATEGORY = {"id": "PLAIN_ENGLISH", "name": "Plain English"}


@dataclass(frozen=True)
class Rule:
    id: str
    kind: str
    title: str
    description: str


HARD_WORD = Rule("SIMPLIFIER_HARD_WORD", WORD, "Hard word", "A word that readers may find hard")
GLOSSARY = Rule("SIMPLIFIER_GLOSSARY", WORD, "Glossary", "A word that your glossary lists")


def rule_of(finding: Mapping[str, Any]) -> Rule:
    if finding["kind"] == WORD:
        return GLOSSARY if finding["glossary"] else HARD_WORD
    return _rule(finding["kind"])


def wanted_rules(fields: Mapping[str, Any]) -> set[Rule]:
    def named(*names: str) -> set[Rule]:
        ids = {id.strip() for name in names for id in fields.get(name, "").split(",")}
        return {rule for rule in rules if ids & {rule.id, CATEGORY["id"]}}

    rules = {HARD_WORD, GLOSSARY, *(_rule(kind) for kind in KINDS if kind != WORD)}
    if fields.get("enabledOnly", "").lower() in ("true", "yes"):
        rules = named("enabledRules", "enabledCategories")
    if (mode := fields.get("mode")) in ("textLevelOnly", "allButTextLevelOnly"):
        rules = {r for r in rules if _reads_whole_text(r.kind) == (mode == "textLevelOnly")}
    return rules - named("disabledRules", "disabledCategories")


def _rule(kind: str) -> Rule:
    return Rule(f"SIMPLIFIER_{kind.upper()}", kind, KINDS[kind].label, KINDS[kind].label)


def _reads_whole_text(kind: str) -> bool:
    """Such a check would be wrong about a paragraph sent alone, as one for acronyms would."""
    return kind != WORD and hasattr(import_module(KINDS[kind].module), "survey")
