from contextlib import nullcontext

import pytest

from simplifier.errors import InputError
from simplifier.text.language import check_english, is_foreign

ENGLISH = [
    "Obtain a form, complete it and retain a duplicate.",
    "Kindly endeavour.",
    "This one is italic underlined and that one is bold italic underlined.",
    "Symptoms\nNausea\nDyspnea\nTachycardia\nFever\nHeadache",
    "The court sat en banc, and the de facto ruler of La Paz lost.",
    "Avenida de los Insurgentes Sur 1602, Ciudad de México",
    "Maria Garcia Lopez, Jose de la Cruz, Pierre Dubois and Hans Müller",
    "pasta, pizza, lasagne, risotto, tiramisu, panna cotta",
    "Call us if you need help with this form. Llame si necesita ayuda con este formulario.",
    "A page\x0cbreak and a \ufffc stand in this ordinary line.",
]
OTHER = [
    "El inquilino debe desalojar la vivienda antes del lunes por la mañana.",
    "Der Mieter muss die Wohnung bis Montag räumen und den Schlüssel abgeben.",
    "Le locataire doit quitter les lieux avant lundi.",
    "Wir haben den Brief und die Unterlagen nicht.",
    "Vuokralaisen täytyy muuttaa pois asunnosta maanantaihin mennessä.",
    "Арендатор должен освободить помещение.",
    "Por favor, compre un permiso antes de estacionar en la calle.",
    "Mae'r ddogfen hon ar gael yn Gymraeg hefyd.",
    "किरायेदार को सोमवार तक घर खाली करना होगा।",
    "租户必须在星期一之前搬出。",
]


@pytest.mark.parametrize("text", ENGLISH + OTHER)
def test_only_english_passes(text):
    with pytest.raises(InputError, match="English") if text in OTHER else nullcontext():
        check_english(text)
    assert is_foreign(text) == (text in OTHER)


def test_one_line_of_english_is_enough():
    check_english("\n".join([*OTHER * 50, ENGLISH[0]]))
