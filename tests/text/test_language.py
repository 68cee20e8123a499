from contextlib import nullcontext

import pytest

from simplifier.errors import InputError
from simplifier.text.language import check_english

ENGLISH = [
    "Obtain a form, complete it and retain a duplicate.",
    "Kindly endeavour.",
    "Symptoms\nNausea\nDyspnea\nTachycardia\nFever\nHeadache",
    "The court sat en banc, and the de facto ruler of La Paz lost.",
]
OTHER = [
    "El inquilino debe desalojar la vivienda antes del lunes por la mañana.",
    "Der Mieter muss die Wohnung bis Montag räumen und den Schlüssel abgeben.",
    "Le locataire doit quitter les lieux avant lundi.",
    "Vuokralaisen täytyy muuttaa pois asunnosta maanantaihin mennessä.",
    "Арендатор должен освободить помещение.",
    "租户必须在星期一之前搬出。",
]


@pytest.mark.parametrize("text", ENGLISH + OTHER)
def test_only_english_passes(text):
    with pytest.raises(InputError, match="English") if text in OTHER else nullcontext():
        check_english(text)
