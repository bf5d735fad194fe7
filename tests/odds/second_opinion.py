"""The same chances worked out by icepool, from the rules as written and none of our arithmetic."""

import icepool

from tracker.duel.steps import Choose
from tracker.rules.storyteller import pools
from tracker.rules.storyteller.state import Rules


def net_hits(dice, difficulty):
    die = icepool.d10.map(lambda face: 1 if face >= difficulty else -1 if face == 1 else 0)
    return max(0, dice) @ die


def successes(dice, difficulty):
    return net_hits(dice, difficulty).map(lambda net: max(0, net))


def rolled(roll):
    return successes(roll.dice, roll.total("difficulty"))


def picker(rule_set, state):
    """For each attack that wounds and each defence to it: the chance to land, and the damage to expect."""
    rules, prompt, table = Rules(rule_set.options, rule_set.tables), rule_set.waiting(state), {}
    for move in prompt.legal:
        attack = rules.tables.attack.get(move)
        if attack and attack.damage != "disarm":
            declared, _ = rule_set.apply(state, Choose(prompt.who, move))
            answers = rule_set.waiting(declared).legal
            table[move] = {each: _exchange(rules, declared, rules.tables.defence[each]) for each in answers}
    return table


def _exchange(rules, state, defence):
    exchange = state.current
    attacker, defender = state.fighters[exchange.attacker], state.fighters[exchange.defender]
    answer = rolled(pools.defence(rules, state, exchange, defence)) if defence.pool else icepool.Die([0])
    soak = successes(defender.stamina + defender.armour, 6)
    dice = (attacker.strength + attacker.weapon.damage) * (2 if exchange.attack.damage == "doubled" else 1)

    def through(blow, stop):
        return 0 if defence.locks_blades and stop else max(0, blow - stop)

    def levels(net):
        damage = successes(dice + net * (exchange.attack.damage == "plus_net"), 6)
        return (damage - soak).map(lambda margin: max(0, margin)) if net else 0

    net = icepool.map(through, rolled(pools.attack(rules, state, exchange)), answer)
    return float(net.probability(">", 0)), float(net.map(levels).mean())


def plain_strikes(skills, endurance):
    """The chance that the second fighter wins a d100 match outright, if both only ever strike."""

    def points(face):
        return min(4, (face + 14) // 15)

    def dealt(own, other):
        return points(own) if own == other else max(0, points(own) - points(other))

    def play_round(first, second, harm):
        return (first, second) if max(first, second) >= endurance else (first + harm[0], second + harm[1])

    rolls = [icepool.d100.map(lambda face, skill=skill: face if face <= skill else 0) for skill in skills]
    harm = icepool.map(lambda first, second: (dealt(second, first), dealt(first, second)), *rolls)
    end = icepool.Die([(0, 0)]).map(
        lambda damage, harm: play_round(*damage, harm), harm, repeat="inf", star=False
    )
    return float(end.map(lambda first, second: first >= endurance > second, star=True).probability(True))
