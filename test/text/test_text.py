import math

import pytest

from blockworld_nlu.text.quantities import read_quantity
from blockworld_nlu.text.spelling import Correction, Speller
from blockworld_nlu.text.tokens import tokenise


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Put BMW\u2019s top-left corner (here)!", "put bmw 's top left corner here ."),
        ("block6 by 1.5, then 1/2.", "block 6 by 1.5 , then 1/2 ."),
        ("20,19,18", "20 , 19 , 18"),
        ("Zu\u0308rich Ærø ŁÓDŹ", "zurich aero lodz"),
        ("DON'T", "don't"),
        ('move "7" 2" left', 'move 7 2 " left'),
        ("A-3 by -3 or .5", "a 3 by - 3 or .5"),
        ("1½", "1 1/2"),
    ],
)
def test_tokens(text, words):
    assert [token.word for token in tokenise(text)] == words.split()


@pytest.mark.parametrize(
    ("text", "number", "unit", "used"),
    [
        ("twenty-two spaces", 22, None, 2),
        ("3 two", 3, None, 1),
        ("one and a half rows", 1.5, None, 4),
        ("1 1/2 inches", 1.5, 0.0254, 3),
        ("half a block", 0.5, None, 1),
        ("half a metre", 0.5, 1, 3),
        ("three quarters of an inch", 0.75, 0.0254, 5),
        ("an inch and a half", 1.5, 0.0254, 5),
        ("12mm", 12, 0.001, 2),
        ('2"', 2, 0.0254, 2),
        ("two point five cm", 2.5, 0.01, 4),
        ("a hundred and twenty-five mm", 125, 0.001, 6),
        ("an eighth of an inch", 0.125, 0.0254, 5),
        ("for spaces", 4, None, 1),
        ("2 in. left", 2, 0.0254, 2),
        ("2 in front of 3", 2, None, 1),
        ("a tenth of a metre", 0.1, 1, 5),
    ],
)
def test_quantities(text, number, unit, used):
    token, length = read_quantity(tokenise(text), 0)
    assert (token.number, token.unit, length) == (number, unit, used)


@pytest.mark.parametrize(
    ("text", "degrees"),
    [("45°", 45), ("ninety degrees", 90), ("a quarter turn", 90), ("1 rad", math.degrees(1))],
)
def test_angles(text, degrees):
    token, _ = read_quantity(tokenise(text), 0)
    assert math.degrees(token.number * token.angle_unit) == pytest.approx(degrees)


def test_a_span_is_in_the_text_as_typed():
    text = 'A & "Zu\u0308rich" 1½ \ufb01ne'
    pieces = [text[slice(*token.span)] for token in tokenise(text)]
    assert pieces == ["A", "&", "Zu\u0308rich", "1", "½", "\ufb01ne"]


@pytest.mark.parametrize(
    "text", ["a block", "left", "to the left", "a third block", "1/0", "9" * 400]
)
def test_what_is_no_quantity(text):
    assert read_quantity(tokenise(text), 0) is None


@pytest.mark.parametrize(
    ("word", "correction"),
    [
        ("rigth", Correction(("right",), sure=True)),
        ("belowbmw", Correction(("below", "bmw"), sure=True)),
        ("rightof", Correction(("right", "of"), sure=True)),
        ("mercedez", Correction(("mercedes",), sure=True)),
        ("bmx", Correction(("bmw",), sure=False)),
        ("shelf", Correction(("shell",), sure=False)),
        ("eest", Correction(("west",), sure=False)),
        ("night", None),
        ("xyzzy", None),
        ("привет", None),
    ],
)
def test_spelling(word, correction):
    speller = Speller({"right": 900, "below": 500, "of": 900, "west": 120, "east": 100})
    assert speller.correct(word, ["bmw", "mercedes", "shell"]) == correction
