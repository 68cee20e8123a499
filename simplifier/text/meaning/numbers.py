"""Read amounts, dates and times, so that "a fortnight" and "14 days" come out the same."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""".split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()
)
VALUES = (
    {word: value for value, word in enumerate(SMALL)}
    | {word: 20 + 10 * at for at, word in enumerate(TENS)}
    | {word: value for value, word in enumerate(ORDINALS, 1)}
    | {
        "once": 1,
        "twice": 2,
        "thrice": 3,
        "double": 2,
        "both": 2,
        "a": 1,
        "an": 1,
        "per": 1,
        "each": 1,
    }
    | {"every": 1, "every other": 2}
)
SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9}
PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
MONTHS = """January February March April May June July August September October November
    December""".split()
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
UNITS = {
    r"%|per ?cent": ("%", 1),
    r"percentage points?": ("point", 1),
    r"£|pounds?|gbp": ("£", 1),
    r"p|pence": ("£", 0.01),
    r"\$|dollars?|usd": ("$", 1),
    r"cents?": ("$", 0.01),
    r"€|euros?": ("€", 1),
    r"mcg|[µμ]g|micrograms?": ("g", 1e-6),
    r"mg|milligrams?": ("g", 1e-3),
    r"g|grams?": ("g", 1),
    r"kg|kilo(?:gram)?s?": ("g", 1e3),
    r"ml|millilit(?:re|er)s?": ("l", 1e-3),
    r"l|lit(?:re|er)s?": ("l", 1),
    r"mm|millimet(?:re|er)s?": ("m", 1e-3),
    r"cm|centimet(?:re|er)s?": ("m", 1e-2),
    r"m|met(?:re|er)s?": ("m", 1),
    r"km|kilomet(?:re|er)s?": ("m", 1e3),
    r"inch(?:es)?": ("inch", 1),
    r"ft|foot|feet": ("inch", 12),
    r"yards?": ("inch", 36),
    r"miles?": ("inch", 63360),
    r"° ?c|degrees c(?:elsius)?": ("°C", 1),
    r"° ?f|degrees f(?:ahrenheit)?": ("°F", 1),
    r"teaspoons?|tsp": ("teaspoon", 1),
    r"tablespoons?|tbsp": ("teaspoon", 3),
    r"seconds?": ("minute", 1 / 60),
    r"min(?:ute)?s?": ("minute", 1),
    r"hours?|hrs?|hourly": ("minute", 60),
    r"(?:working|business) days?": ("working day", 1),
    r"days?|daily|nights?|nightly": ("minute", 1440),
    r"weeks?|weekly": ("minute", 7 * 1440),
    r"fortnights?|fortnightly": ("minute", 14 * 1440),
    r"months?|monthly": ("month", 1),
    r"quarterly": ("month", 3),
    r"years?|yearly|annum|annual(?:ly)?": ("month", 12),
    r"decades?": ("month", 120),
}
_UNIT = re.compile("|".join(f"({pattern})" for pattern in UNITS), re.IGNORECASE)
_WORD = "|".join((*SMALL, *TENS))
_SCALE = "|".join(SCALES)
_DAY = rf"(?:\d\d?(?:st|nd|rd|th)?|{'|'.join(ORDINALS)})"
_MONTH = "|".join(f"{month[:3]}(?:{month[3:]})?" for month in MONTHS)
NUMBER = re.compile(
    rf"""(?<![\w.])(?:
      (?P<date>{_DAY}(?:\ day)?(?:\ of)?\ (?-i:{_MONTH})|(?-i:{_MONTH})(?:\.?\ (?:the\ )?{_DAY})?)
    | (?P<weekday>{"|".join(WEEKDAYS)})s?
    | (?P<time>\d\d?(?:[:.]\d\d)?\ ?[ap]\.?m|\d\d?:\d\d|noon|midday|midnight)
    | (?P<share>(?:\d+|{_WORD})\ (?:in|out\ of)\ (?:every\ )?(?:\d[\d,]*|{_WORD})|\d/\d\d?(?![/\d]))
    | (?P<half_hour>half\ an\ hour)
    | (?P<part>(?:(?:a|{_WORD})[ -])?half
        |(?:a|first|{_WORD})[ -](?:{"|".join(PARTS)})s?(?![ -]part))
    | (?P<period>(?:hour|dai|night|week|fortnight|month|quarter|year|annual)ly|annual)
    | (?P<currency>[£$€]\ ?)?
      (?P<value>\d{{1,15}}(?:,\d{{3}})*(?:\.\d+)*(?:st|nd|rd|th)?|\d+
        |(?:{_WORD}|a\ (?:{_SCALE}))(?:(?:(?<=ty)[ -]|(?<=[dn])\ (?:and\ )?)(?:{_WORD})\b
          |\ (?:{_SCALE}))*
        |every\ other|{"|".join(word for word in VALUES if word not in SMALL + TENS)})
      (?P<scale>\ (?:{_SCALE})|(?<=\d)(?:k|bn))?
      (?:\ \([£$€]?[\d,.]+%?\))?
      (?:(?:(?<=\d)|[ -])(?:(?:calendar|consecutive|full|more|further|additional|extra)\ )?
        (?P<unit>{"|".join(UNITS).replace(" ", "[ ]")})(?<!ly)
        |(?<!ce)-(?P<every>weekly|monthly|yearly|hourly))?
    )(?!\w)""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Amount:
    """``loose`` ones, such as "one" and "a day", often count nothing, so they may come and go."""

    start: int
    end: int
    value: float | str
    unit: str
    written: float | str
    loose: bool = False


def amounts(text: str) -> Iterator[Amount]:
    for found in NUMBER.finditer(text):
        words = found[0].lower()
        value: float | str
        if found["value"]:
            yield from _measured(found)
            continue
        if found["date"]:
            month = next(name for name in MONTHS if name[:3] in found[0])
            day = re.search(_DAY, words)
            if words == "may" and not re.search(r"[\w,] $", text[: found.start()][-2:]):
                continue
            value, unit = f"{month} {_value(day[0]) if day else ''}", "date"
        elif found["weekday"]:
            value, unit = found["weekday"].lower(), "weekday"
        elif found["time"]:
            value, unit = _minutes(words), "time"
        elif found["share"]:
            part, *_, whole = re.split("[ /]", words)
            value, unit = round(100 * float(_value(part)) / (float(_value(whole)) or 1), 6), "%"
        elif found["part"]:
            *count, part = re.split("[ -]", words)
            value = round(100 * VALUES[count[0] if count else "a"] / PARTS[part.rstrip("s")], 6)
            unit = "%"
        else:
            unit, value = _unit(words) if found["period"] else ("minute", 30)
        yield Amount(*found.span(), value, unit, value, loose=bool(found["period"]))


def _measured(found: re.Match[str]) -> Iterator[Amount]:
    words = found["value"].lower()
    name = (found["currency"] or found["unit"] or found["every"] or "").strip()
    if not name and words in ("a", "an", "per", "each", "every"):
        return
    written = value = _value(words)
    unit, size = _unit(name) if name else ("", 1)
    if not isinstance(written, str):
        scale = (found["scale"] or "").strip().lower()
        if found["currency"] and (found["unit"] or "").lower() == "m":
            scale = "million"
        written *= (SCALES | {"k": 1e3, "bn": 1e9}).get(scale, 1)
        value = round(written * size, 9)
    counts = words[0].isdigit() or words not in VALUES or words in (*SMALL[2:], *TENS, "twice")
    yield Amount(*found.span(), value, unit, written, not (counts or (words == "one" and name)))


def _unit(name: str) -> tuple[str, float]:
    found = _UNIT.fullmatch(name)
    return list(UNITS.values())[found.lastindex - 1] if found and found.lastindex else ("", 1)


def _value(words: str) -> float | str:
    if words[0].isdigit():
        digits = re.sub(r"[^\d.]", "", words)
        return digits if digits.count(".") > 1 or len(digits) > 15 else float(digits)
    if words in VALUES:
        return float(VALUES[words])
    total = group = 0.0
    for word in re.split("[ -]", words):
        if SCALES.get(word, 0) >= 1000:
            total, group = total + group * SCALES[word], 0
        else:
            group = group * SCALES[word] if word in SCALES else group + VALUES.get(word, 0)
    return total + group


def _minutes(time: str) -> float:
    if not time[0].isdigit():
        return 0 if time == "midnight" else 720
    hour, minute, *_ = [*map(int, re.findall(r"\d+", time)), 0]
    if time.endswith("m"):
        hour = hour % 12 + (12 if "p" in time else 0)
    return hour * 60 + minute
