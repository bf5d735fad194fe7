"""The odds on each card. An attack is taken to meet the defence that stops it most often."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from tracker.duel.best_play import Floats, Indices
from tracker.duel.chances import MoveOdds
from tracker.duel.prompts import Choice
from tracker.rules.storyteller import choices, exchange, pools
from tracker.rules.storyteller.exchange import Meeting
from tracker.rules.storyteller.odds import clashes
from tracker.rules.storyteller.odds.results import Pool, levels_lost, made, result_at, results, successes
from tracker.rules.storyteller.state import Phase, Result, Rules, State
from tracker.rules.storyteller.tables import Defence

Nets = tuple[float, ...]
"""The chance that an attack gets through with each net, from 1 upward."""


def move_odds(rules: Rules, state: State, choice: Choice) -> Mapping[str, MoveOdds]:
    if choice.who is None or not state.live:
        return {}
    if state.phase is Phase.DEFENCE:
        return _defences(rules, state, choice)
    answers: dict[tuple[str, object], Pool] = {}
    return {
        move: _attack(rules, exchange.declare_attack(state, choice.who, rules.tables.attack[move]), answers)
        for move in choice.legal
        if move in rules.tables.attack
    }


def _attack(rules: Rules, state: State, answers: dict[tuple[str, object], Pool]) -> MoveOdds:
    """`answers` holds the defence pools worked out so far, which are the same against every attack."""
    attack, (blow, state) = state.current.attack, clashes.attack_made(rules, state)
    through = []
    for defence in rules.tables.defences:
        if not choices.defence_bar(rules, state, state.current, defence):
            if (key := (defence.id, state.rulings)) not in answers:
                answers[key] = clashes.defence_made(rules, state, defence)[0]
            through.append((_through(Meeting.of(attack, defence), blow, answers[key]), defence))
    nets, defence = min(through, key=lambda each: sum(each[0]))
    if attack.damage == "disarm":
        return MoveOdds(sum(nets), "disarms")
    return MoveOdds(sum(nets), "lands", _damage(rules, state, defence, nets))


def _defences(rules: Rules, state: State, choice: Choice) -> Mapping[str, MoveOdds]:
    attack, odds = state.current.attack, {}
    blow: Pool | Result | None = state.current.attack_roll
    if blow is None:
        blow, state = clashes.attack_made(rules, state)
    for defence in (rules.tables.defence[move] for move in choice.legal):
        nets = _through(Meeting.of(attack, defence), blow, clashes.defence_made(rules, state, defence)[0])
        if attack.damage == "disarm":
            odds[defence.id] = MoveOdds(1 - sum(nets), "holds on")
        else:
            odds[defence.id] = MoveOdds(1 - sum(nets), "stops it", _damage(rules, state, defence, nets))
    return odds


@lru_cache(maxsize=4096)
def _through(meeting: Meeting, blow: Pool | Result, answer: Pool) -> Nets:
    blows = successes(blow) if isinstance(blow, Pool) else np.eye(blow.successes + 1)[-1]
    answers = results(answer)
    # Only a botch needs the whole verdict: it may drop the weapon whatever the net.
    fumble = exchange.judge(meeting, Result(0), result_at(0)).defender_drops
    nets = _nets(meeting, len(blows), len(answers) - 1)
    cells = np.column_stack((np.maximum(nets[:, 0], fumble), nets))
    return tuple(np.bincount(cells.ravel(), np.outer(blows, answers).ravel())[1:].tolist())


@lru_cache(maxsize=1024)
def _nets(meeting: Meeting, blows: int, answers: int) -> Indices:
    rows = [
        [exchange.net_through(meeting, blow, answer) for answer in range(answers)] for blow in range(blows)
    ]
    return np.array(rows)


def _damage(rules: Rules, state: State, defence: Defence, nets: Nets) -> float:
    if state.rulings:
        state = clashes.defence_made(rules, state, defence)[1]
    least, more = (
        made(rules, state, pools.damage(rules, state, replace(state.current, net=n)))[0] for n in (1, 2)
    )
    soak, _ = made(rules, state, pools.soak(rules, state, state.current.defender))
    return float(_mean_levels(least, more.dice - least.dice, soak, len(nets)) @ nets)


@lru_cache(maxsize=1024)
def _mean_levels(least: Pool, dice_a_net: int, soak: Pool, most_net: int) -> Floats:
    lost = [levels_lost(least.plus(dice_a_net * extra), soak) for extra in range(most_net)]
    return np.array([chances @ np.arange(len(chances)) for chances in lost])
