"""An attack against a defence: whether it lands, who drops a weapon, and the dice carried."""

from dataclasses import replace

from tracker.duel.lines import Log
from tracker.rules.storyteller import rounds
from tracker.rules.storyteller.events import Befell, Stopped
from tracker.rules.storyteller.state import Exchange, Phase, Result, Rules, State
from tracker.rules.storyteller.tables import Attack, Defence

DISARM_MARGIN = 3
NET_FOR_A_CARRIED_DIE = 3
UNBALANCING_SUCCESSES = 4


def declare_attack(state: State, who: int, attack: Attack) -> State:
    return replace(
        state, phase=Phase.DEFENCE, exchange=Exchange(who, attack, first=state.phase is Phase.ATTACK)
    )


def declare_defence(state: State, defence: Defence) -> State:
    # The attack has already been rolled if a ruling took away the defence chosen before.
    phase = Phase.DEFENCE_ROLL if state.current.attack_roll else Phase.ATTACK_ROLL
    return replace(state, phase=phase, exchange=replace(state.current, defence=defence))


def attack_rolled(state: State, result: Result) -> State:
    return replace(state, phase=Phase.DEFENCE_ROLL, exchange=replace(state.current, attack_roll=result))


def defence_rolled(rules: Rules, state: State, result: Result, log: Log) -> State:
    attack, defence, blow = state.current.attack, state.current.defence, state.current.attack_roll
    assert defence is not None and blow is not None  # noqa: PT018
    exchange = replace(state.current, net=blow.successes - result.successes)
    attacker, defender = exchange.attacker, exchange.defender
    state = replace(state, exchange=exchange, last_attacker=attacker, riposter=None)
    if attack.overextends:
        state = replace(state, coming=state.coming | {(attacker, "overextended")})

    locked = defence.locks_blades and result.successes > 0
    stopped = locked or exchange.net <= 0
    if attack.damage == "disarm":
        beaten = not stopped and exchange.net >= DISARM_MARGIN
        state = _disarm(state, blow.botch or -exchange.net >= DISARM_MARGIN, result.botch or beaten, log)
    elif stopped:
        log.append(Stopped(defender, missed=not blow.successes, locked=locked))
    if locked and result.successes >= UNBALANCING_SUCCESSES:
        log.append(Befell(attacker, "off_balance"))
        state = state.with_fighter(attacker, off_balance=True)
    state = _carry_dice(state, repelled=stopped and bool(defence.pool))

    if not stopped and attack.damage != "disarm":
        return replace(state, phase=Phase.DAMAGE)
    if stopped and defence.earns_riposte and result.successes:
        state = replace(state, riposter=defender)
        if rules.options.riposte == "at_once":
            return replace(state, phase=Phase.RIPOSTE)
    return rounds.end_round(state)


def forgo_riposte(state: State) -> State:
    return rounds.end_round(replace(state, riposter=None))


def _disarm(state: State, attacker_drops: bool, defender_drops: bool, log: Log) -> State:
    exchange = state.current
    if not defender_drops:
        log.append(Befell(exchange.defender, "holds_on"))
    for who, drops in ((exchange.defender, defender_drops), (exchange.attacker, attacker_drops)):
        if drops and state.fighters[who].armed:
            log.append(Befell(who, "drops"))
            state = state.with_fighter(who, armed=False)
    return state


def _carry_dice(state: State, repelled: bool) -> State:
    """These replace what an earlier exchange of the round earned: only the last one counts."""
    exchange = state.current
    attacker_dice = 1 + max(0, exchange.net) // NET_FOR_A_CARRIED_DIE
    defender_dice = repelled + max(0, -exchange.net) // NET_FOR_A_CARRIED_DIE
    state = state.with_fighter(exchange.attacker, carried_dice=attacker_dice)
    return state.with_fighter(exchange.defender, carried_dice=defender_dice)
