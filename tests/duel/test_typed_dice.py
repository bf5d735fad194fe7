import pytest

from tracker.duel.errors import BadInput
from tracker.duel.typed_dice import Typed, read_dice


@pytest.mark.parametrize("text", ["0 8 1", "10,8,1", "10, 8, 1", "081", "1081", " 10 8 1 ", "１０ ８ １"])  # noqa: RUF001
def test_three_d10s_however_they_are_typed(text):
    assert read_dice(text, 3, 10) == Typed((10, 8, 1))


@pytest.mark.parametrize(("text", "dice"), [("1081", 4), ("1010", 3), ("108", 5)])
def test_digits_that_can_be_read_two_ways_are_asked_about(text, dice):
    assert "one die, or a 1 and a 0?" in read_dice(text, dice, 10).doubt


@pytest.mark.parametrize(
    ("text", "face"),
    [("00", 100), ("100", 100), ("00 0", 100), ("00 2", 2), ("02", 2), ("70 0", 70), ("7 3", 73), ("57", 57)],
)
def test_a_d100_however_it_is_typed(text, face):
    assert read_dice(text, 1, 100).faces == (face,)


@pytest.mark.parametrize("text", ["4 6", "46", "4,6", "4+6"])
def test_two_d6s_however_they_are_typed(text):
    assert read_dice(text, 2, 6).faces == (4, 6)


def test_a_result_in_place_of_faces():
    assert read_dice("=3", 5, 10) == Typed(successes=3)
    assert read_dice("= B", 5, 10) == Typed(successes=0, botch=True)


@pytest.mark.parametrize(
    ("text", "dice", "sides", "cause"),
    [
        ("8 11 2", 3, 10, "A d10 has no 11"),
        ("8 x 2", 3, 10, '"x" is not a die'),
        ("-3", 1, 10, '"-" is not a die'),
        ("=", 3, 10, "After =, type"),
        ("=x", 3, 10, "After =, type"),
        ("4 7", 2, 6, "A d6 has no 7"),
        ("101", 1, 100, "A d100 has no 101"),
        ("0", 1, 100, "A d100 has no 0"),
        ("75 3", 1, 100, "not a tens die and a units die"),
        ("1 2 3", 1, 100, "Too many dice"),
    ],
)
def test_what_is_not_dice_is_refused_with_the_cause(text, dice, sides, cause):
    with pytest.raises(BadInput, match=cause):
        read_dice(text, dice, sides)
