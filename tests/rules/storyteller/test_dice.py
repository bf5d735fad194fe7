import pytest

from tests.rules.storyteller.duel import Duel
from tracker.duel.errors import IllegalStep
from tracker.duel.lines import DiceRow

THREE_DICE = {
    "dexterity": 1,
    "melee": 2,
    "strength": 0,
    "weapon": {"name": "Knife", "difficulty": 6, "damage": 3},
}


def attacking(aldric=None, **options):
    return Duel(THREE_DICE | (aldric or {}), **options).opened().choose("attack", "dodge")


def last_score(duel):
    return [event for event in duel.events if isinstance(event, DiceRow)][-1].score.label


@pytest.mark.parametrize(
    ("faces", "usual", "later_editions"),
    [
        ((6, 5, 10), "2 successes", "2 successes"),
        ((10, 8, 1), "1 success", "1 success"),
        ((6, 1, 2), "0 successes", "0 successes"),
        ((6, 1, 1), "botch", "0 successes"),
        ((2, 3, 1), "botch", "botch"),
        ((2, 3, 4), "0 successes", "0 successes"),
    ],
)
def test_each_one_cancels_a_hit_and_the_option_says_what_botches(faces, usual, later_editions):
    assert last_score(attacking().roll(*faces)) == usual
    assert last_score(attacking(botch="no_successes").roll(*faces)) == later_editions


@pytest.mark.parametrize(
    ("ones_on_damage", "damage", "levels"), [(True, "1 success", 1), (False, "2 successes", 1)]
)
def test_ones_cancel_on_damage_and_soak_unless_the_option_is_off(ones_on_damage, damage, levels):
    duel = attacking(ones_on_damage=ones_on_damage).roll(7, 7, 1).score(0).roll(7, 7, 1)
    assert last_score(duel) == damage
    assert duel.roll(7, 1, 2, 2, 2)["Varga"].damage == levels


def test_a_botched_soak_soaks_nothing_and_does_nothing_worse():
    duel = Duel(varga={"stamina": 3}).opened().exchange("attack", "no_defence", 1, 2).roll(1, 1, 3)
    assert duel["Varga"].damage == 2


@pytest.mark.parametrize(("amount", "difficulty"), [(9, 10), (-9, 2)])
def test_difficulty_is_held_within_two_to_ten(amount, difficulty):
    assert attacking().step(adjust={"difficulty": amount}).pool[3] == difficulty


def test_an_empty_pool_is_not_asked_for_and_does_not_botch():
    duel = Duel({"damage": 6, "dexterity": 1, "melee": 2}).opened().choose("disarm", "resist")
    assert duel.pool[:2] == ("Varga", "defence")
    assert duel.score(0)["Aldric"].armed


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"faces": [5, 5]}, "Too few dice: this roll takes 3, not 2"),
        ({"faces": [5, 5, 5, 5]}, "Too many dice"),
        ({"faces": [5, 5, 11]}, "A d10 has no 11"),
        ({"successes": 4}, "3 dice can give 0 to 3 successes, not 4"),
        ({"successes": -1}, "not -1"),
        ({"successes": 1, "botch": True}, "A botch has no successes"),
        ({"successes": 1, "faces": [6, 2, 2]}, "not both"),
        ({}, "needs its faces or its successes"),
    ],
)
def test_a_throw_that_cannot_be_is_refused(answer, cause):
    with pytest.raises(IllegalStep, match=cause):
        attacking().step(who="Aldric", roll="attack", **answer)


@pytest.mark.parametrize(("speciality", "score"), [(True, "3 successes"), (False, "2 successes")])
def test_double_tens_count_only_for_a_specialist(speciality, score):
    assert last_score(attacking({"speciality": speciality}, tens="double").roll(10, 7, 2)) == score


def test_double_tens_count_only_on_rolls_that_use_melee():
    duel = attacking({"speciality": True}, tens="double").score(6, 0)
    assert last_score(duel.roll(10, 10, 2)) == "2 successes"


def test_rerolled_tens_add_their_hits_and_their_ones_cancel_nothing():
    duel = attacking({"speciality": True}, tens="reroll").roll(10, 10, 1)
    assert duel.pool == ("Aldric", "reroll", 2, 6)
    assert last_score(duel.roll(10, 1)) == "2 successes"
    assert duel.next["roll"] == "defence"


def test_willpower_adds_a_success_that_no_one_cancels():
    def willed():
        return attacking().step(who="Aldric", use="willpower")

    assert last_score(willed().roll(8, 7, 1)) == "2 successes"
    assert last_score(willed().roll(1, 1, 1)) == "1 success"
    assert last_score(willed().score(3)) == "4 successes"
    assert last_score(willed().score("botch")) == "1 success"


def test_willpower_counts_once_on_a_roll_whose_tens_are_rerolled():
    duel = attacking({"speciality": True}, tens="reroll").step(who="Aldric", use="willpower")
    assert last_score(duel.roll(10, 2, 2).roll(7)) == "3 successes"
    assert last_score(duel.score(0).roll(7, 2, 2)) == "1 success"


def test_a_free_roll_is_logged_and_changes_nothing():
    duel = attacking().step(who="Aldric", use="willpower")
    before = duel.state
    duel.step(who="Aldric", free_roll={"dice": 3, "difficulty": 8}, faces=[8, 7, 9], for_="leaps the rail")
    assert (duel.state, last_score(duel), duel.events[-1].action) == (before, "2 successes", "leaps the rail")
