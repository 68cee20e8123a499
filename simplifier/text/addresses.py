"""Web and e-mail addresses, each of which is one word."""

import re

_REST = r"""(?:[^\s<>"“”()\[\]]|\([^\s()]{0,80}\))*(?:[^\s<>"“”'‘’()\[\].,;:!?*`]|\(\w{1,80}\))"""
_DOMAINS = "com|org|net|gov|edu|int|mil|info|io|eu|uk|ca|au|nz|ie|scot|wales"
ADDRESS = re.compile(
    r"(?=[\w+-]{1,64}[.:@]\S)"  # Ordinary words fail here, at once.
    rf"(?i:(?:[a-z]{{2,12}}://|www\.|mailto:){_REST}"
    r"|\w[\w.+'-]{0,63}@[\w-]+(?:\.[\w-]+)+"
    rf"|(?:[\w-]{{1,63}}\.){{1,8}}(?-i:{_DOMAINS}|UK|COM|ORG|GOV)\b(?:/(?:{_REST})?)?)"
)
