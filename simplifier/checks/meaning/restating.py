"""Restate an original in the voice of its edit, so that the model judges only what is said."""

import re
from collections.abc import Iterator
from itertools import islice, product

from simplifier.text.inflection import known_lemmas
from simplifier.text.meaning.wording import Wording, signs, stem

WRITERS = """administration agency authority board bureau city commission commissioner committee
    council county department division government hospital management minister ministry office
    regulator secretary service state team trust university""".split()
READERS = """applicant appellant attendee beneficiary borrower buyer candidate cardholder caregiver
    carer citizen claimant client complainant consumer customer driver employee enrollee guest
    holder homeowner household individual insured learner leaseholder lessee licensee member
    occupant occupier operator parent participant passenger patient payer people person personnel
    policyholder purchaser reader recipient resident respondent shareholder staff student
    subscriber taxpayer tenant traveler traveller user veteran visitor volunteer voter
    worker""".split()
EITHER = """association bank business clinic college company consultant contractor corporation
    creditor distributor employer entity firm institution insurer investigator landlord lender
    lessor
    library licensor organisation organization owner plan practice provider researcher school seller
    supplier trustee vendor""".split()
PARTY = re.compile(
    rf"""(?<![Oo]ur\ )(?<!\b[Nn]o\ )\b(?:(?i:the|an?|each|any|all|every|this)\ )?
    (?: (?:(?!Y?[Oo]ur\ |No\ )[A-Z]\w+\ |account\ |licen[cs]e\ |permit\ |local\ ){{0,4}}
        (?P<noun>(?i:{"|".join(WRITERS + READERS + EITHER)}))s?
        (?:\ (?:of|for)(?:\ (?:and\ )?[A-Z]\w+)+)?
      | (?P<name>(?!Y?[Oo]ur\b)[A-Z][A-Za-z]+(?:\ [A-Z][A-Za-z]+){{0,4}})
        (?='s|\ (?:will|shall|may|must|is|has|does|can|\w+s)\b)
    )\b(?P<possessive>'s?(?!\w))?""",
    re.VERBOSE,
)
PRONOUNS = {"we": {"we", "us", "our"}, "you": {"you", "your"}}
PLAINER = [
    (
        signs(
            r"""(?:please (?:note|be (?:advised|aware|informed))|it (?:should be noted|
            is important to note)|
            (?:we are|i am) (?:writing|pleased) to (?:inform|advise|tell|notify|
            let) you(?: know)?)(?: that)?"""
        ),
        "",
    ),
    (signs(r"(?:reserves?|ha(?:s|ve)) the right to"), "may"),
    (signs(r"shall|(?:is|are) (?:required|obliged|obligated) to"), "must"),
    (signs(r"(?:is|are) (?:advised|encouraged) to"), "should"),
    (
        signs(r"on or before|not? later than(?!(?: \S+){1,3} (?:hour|day|week|month|year)s?\b)"),
        "by",
    ),
    (signs(r"(?<=\bwe )is|(?<=\byou )is"), "are"),
    (signs(r"(?<=\bwe )has|(?<=\byou )has"), "have"),
    (signs(r"(?<=\bwe )does|(?<=\byou )does"), "do"),
    (signs(r"it is (?:important|essential|vital|imperative) that(?: you(?= do not))?"), ""),
    (signs(r"(?:at|in) (?:its|their|our|his|her) (?:sole |absolute |own )?discretion"), ""),
    (signs(r"(?<=may )choose to|(?<=can )choose to|do not hesitate to|hereby"), ""),
]
MOST_READINGS = 4


def plainer(text: str) -> str:
    for pattern, plain in PLAINER:
        text = pattern.sub(plain, text)
    return " ".join(text.split())


def restatements(old: Wording, new: Wording) -> Iterator[Wording]:
    """The original, with "we" or "you" in each likely way for the parties that the edit dropped."""
    pronouns = [name for name, words in PRONOUNS.items() if not words.isdisjoint(new.words)]
    choices = {}
    for found in PARTY.finditer(old.text):
        party = _party(found)
        ordinary = found["name"] and " " not in found[0] and known_lemmas(party)
        if not ordinary and party not in new.words and stem(party) not in new.stems:
            barred = "you" if party in WRITERS else "we" if party in READERS else ""
            if likely := [pronoun for pronoun in pronouns if pronoun != barred]:
                choices[party] = likely
    for chosen in islice(product(*choices.values()), MOST_READINGS):
        yield Wording(plainer(_with_pronouns(old.text, dict(zip(choices, chosen, strict=True)))))


def _party(found: re.Match[str]) -> str:
    return (found["noun"] or found["name"].split()[-1]).lower()


def _with_pronouns(text: str, pronouns: dict[str, str]) -> str:
    def replacement(found: re.Match[str]) -> str:
        if not (pronoun := pronouns.get(_party(found))):
            return found[0]
        return {"we": "our", "you": "your"}[pronoun] if found["possessive"] else pronoun

    return PARTY.sub(replacement, text)
