import pytest

from tests.rules.storyteller.duel import Duel


def second_round(duel=None):
    return (duel or Duel()).opened().exchange("attack", "no_defence", 0)


def test_the_opener_acts_first_whoever_wins_initiative_and_must_attack():
    duel = Duel().opened(0, 5)
    assert duel.next["who"] == "Aldric"
    assert duel.next["barred"]["wait"] == "Whoever opens a bout must attack."


@pytest.mark.parametrize(("results", "actor"), [((1, 2), "Varga"), ((2, 1), "Aldric"), ((2, 2), "Aldric")])
def test_later_the_higher_roller_acts_and_a_tie_goes_to_the_last_attacker(results, actor):
    assert second_round().score(*results).next["who"] == actor


def test_a_riposte_counts_as_the_last_attack():
    duel = Duel().opened().exchange("attack", "parry", 1, 1).exchange("riposte", "no_defence", 0)
    assert duel.score(2, 2).next["who"] == "Varga"


def test_the_edge_goes_on_the_winners_attack_or_defence():
    assert Duel().opened(5, 2).choose("attack", "dodge").pool[2] == 13
    assert Duel().opened(2, 5).exchange("attack", "dodge", 1).pool[2] == 8


@pytest.mark.parametrize(
    ("moves", "results", "carried"),
    [
        (("attack", "dodge"), (2, 2), (1, 1)),
        (("attack", "dodge"), (0, 3), (1, 2)),
        (("attack", "dodge"), (5, 0, 0), (2, 0)),
        (("attack", "dodge"), (6, 0, 0), (3, 0)),
        (("attack", "no_defence"), (0,), (1, 0)),
        (("disarm", "resist"), (2, 2), (1, 1)),
        (("disarm", "resist"), (3, 2), (1, 0)),
    ],
)
def test_dice_are_carried_to_the_next_initiative(moves, results, carried):
    aldric, varga = Duel().opened().exchange(*moves, *results).initiative_pools()
    assert (aldric[0] - 7, varga[0] - 6) == carried


def test_after_ripostes_only_the_last_exchange_carries_dice():
    duel = Duel().opened().exchange("attack", "parry", 0, 6).exchange("riposte", "no_defence", 0)
    assert duel.initiative_pools() == ((7, 4), (7, 4))


def test_waiting_ends_the_bout_and_what_lasted_one_round():
    duel = Duel().opened().exchange("great_blow", "dodge", 0, 0).score(1, 0).choose("wait")
    assert duel.next["choose"] == ["open:Aldric", "open:Varga"]
    assert duel.choose("open:Varga").initiative_pools() == ((7, 4), (6, 4))


def test_retrieving_a_weapon_ends_the_bout():
    duel = Duel().opened().exchange("disarm", "resist", 3, 0).score(0, 1)
    assert duel.next["choose"] == ["wait", "retrieve"]
    assert duel.choose("retrieve").next["choose"] == ["open:Aldric", "open:Varga"]


def test_only_an_armed_fighter_can_open():
    assert Duel().set("Varga", armed=False).next["choose"] == ["open:Aldric"]


def test_between_bouts_two_unarmed_fighters_pick_their_weapons_up():
    duel = Duel().opened().exchange("disarm", "resist", "botch", "botch").score(1, 0).choose("wait")
    assert (duel["Aldric"].armed, duel["Varga"].armed) == (True, True)


def test_if_neither_can_hold_a_weapon_nobody_wins():
    duel = Duel().set("Aldric", arms_lost=2).set("Varga", arms_lost=1)
    assert (duel.next, duel.winner) == (None, None)


@pytest.mark.parametrize(("successes", "actor"), [(0, "Varga"), (1, "Aldric")])
def test_broken_ribs_take_a_willpower_roll_each_round_to_act(successes, actor):
    duel = Duel({"damage": 5}).set("Aldric", broken_ribs=True).choose("open:Aldric")
    assert duel.pool == ("Aldric", "willpower", 7, 8)
    assert duel.score(successes, 0, 0).next["who"] == actor


def test_a_fighter_who_is_already_stunned_skips_the_roll_for_ribs():
    duel = Duel().set("Aldric", broken_ribs=True, stunned=True).choose("open:Aldric")
    assert duel.next["roll"] == "initiative"


def test_if_both_are_stunned_the_bout_ends():
    duel = Duel().set("Aldric", stunned=True).set("Varga", stunned=True).opened()
    assert duel.next["who"] is None
    assert not duel["Aldric"].stunned


def test_a_fighter_may_yield_at_any_moment():
    duel = Duel().opened().choose("attack").set("Varga", status="yielded")
    assert (duel.next, duel.winner, duel.story[-1]) == (None, "Aldric", "Varga yields.")
