"""Solves the blocks of a duel, from the most wounded back."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise, product

import numpy as np

from tracker.duel.best_play import Floats, Indices, Plan, best_leads
from tracker.rules.storyteller.odds.conditions import FALLEN, Condition, Ladder
from tracker.rules.storyteller.odds.layout import Layout
from tracker.rules.storyteller.odds.nodes import EITHER_WAY

Conditions = tuple[Condition, Condition]


def solve_blocks(layout: Layout, ladders: Sequence[Ladder], report: Callable[[float], None]) -> Floats:
    """For each pair of conditions: the lead at each node, and then at each turn and gap."""
    first, second = (ladder.places for ladder in ladders)
    nodes = len(layout.web.nodes)
    leads = np.zeros((len(first) + 1, len(second) + 1, nodes + len(layout.web.turns) * layout.gaps))
    leads[FALLEN], leads[:, FALLEN] = -1, 1
    initiative = {ribs: layout.initiative_pools(ribs) for ribs in EITHER_WAY}
    # Blocks with the same penalties are solved together, so their chances are worked out once.
    contest_chances, gap_chances = lru_cache(1)(layout.contest_chances), lru_cache(4)(layout.gap_chances)
    order = sorted(product(first, second), key=lambda both: ([each.dice_lost for each in both], both))
    guess = np.zeros(len(layout.unknowns))
    for done, conditions in enumerate(reversed(order)):
        report(done / len(order))
        lost = conditions[0].dice_lost, conditions[1].dice_lost
        gaps = gap_chances(initiative[conditions[0].broken_ribs, conditions[1].broken_ribs], lost)
        block = Block(
            layout, conditions, contest_chances(lost), gaps, _wounding(layout, ladders, conditions, leads)
        )
        guess = best_leads(block, guess)
        leads[first[conditions[0]], second[conditions[1]]] = np.concatenate(
            (block.nodes, block.turns.ravel())
        )
    return leads[:FALLEN, :FALLEN]


def _wounding(layout: Layout, ladders: Sequence[Ladder], conditions: Conditions, leads: Floats) -> Floats:
    """For each node, the part of its lead that comes from wounding at once, and so from a later block."""
    places = [ladder.places[condition] for ladder, condition in zip(ladders, conditions, strict=True)]
    wounding = np.zeros(len(layout.web.nodes))
    for who, later in enumerate((leads[:, places[1]], leads[places[0]])):
        hits = np.flatnonzero(layout.hit_defenders == who)
        worse = ladders[who].worse[places[who], layout.hit_attacks[hits]]
        wounded = later[worse, layout.hit_starts[hits, conditions[who].damage]]
        wounding[layout.hits[hits]] = (wounded * layout.hit_levels[hits]).sum(axis=1)
    return wounding


class Block:
    """The game that is played until somebody is next wounded."""

    nodes: Floats
    turns: Floats

    def __init__(
        self, layout: Layout, conditions: Conditions, contests: Floats, gaps: Floats, wounding: Floats
    ) -> None:
        first, second = conditions
        holds = first.can_hold_weapon, second.can_hold_weapon
        self._layout, self._contests, self._gaps, self._wounding = layout, contests, gaps, wounding
        self._turn_strikes, self._between_moves = layout.turn_strikes[holds], layout.between_moves[holds]
        self._opening_turns = layout.opening_turns[first.broken_ribs, second.broken_ribs]

    def improve(self, leads: Floats, plan: Plan) -> None:
        layout = self._layout
        self.nodes = nodes = self._wounding.copy()
        nodes[layout.unknowns] = leads
        for starts, chances in layout.harmless:
            nodes[layout.hits] += chances * nodes[starts]
        nodes[layout.offers] = plan.pick("riposte", nodes[layout.offer_options], layout.offer_signs)
        contests = (self._contests @ nodes[layout.following][..., None])[..., 0]
        strikes = plan.pick("defence", contests[layout.strike_contests], layout.defender_signs)
        self.turns = plan.pick("attack", strikes[self._turn_strikes], layout.turn_signs)

    def equations(self, plan: Plan) -> tuple[Floats, Floats]:
        layout, gaps = self._layout, np.arange(self._layout.gaps)
        answered = np.take_along_axis(layout.strike_contests.T, plan.picks["defence"], axis=1)
        struck = np.take_along_axis(self._turn_strikes.T, plan.picks["attack"], axis=1)
        openings, chances, turns = self._opening_turns
        # A row for each opening at each gap, and then one for each riposte.
        ripostes, opened = len(layout.riposte_strikes), len(layout.web.openings) * len(gaps)
        rows = np.append(openings[:, None] * len(gaps) + gaps, opened + np.arange(ripostes))
        strikes = np.append(struck[turns, gaps], layout.riposte_strikes)
        at_gap = np.append(np.tile(gaps, len(turns)), np.full(ripostes, layout.web.gap))
        shares = np.append(chances.repeat(len(gaps)), np.ones(ripostes))
        onward = self._onward(plan, rows, answered[strikes, at_gap], at_gap, shares, opened + ripostes)

        system = np.zeros((len(layout.unknowns), onward.shape[1]))
        for opening, (start, end) in enumerate(pairwise(layout.opening_bounds)):
            system[start:end] = (
                self._gaps[start:end] @ onward[opening * len(gaps) : (opening + 1) * len(gaps)]
            )
        system[end : end + ripostes] = onward[opened:]
        system[end + ripostes :, :-1] = self._between_moves
        return system[:, :-1], system[:, -1]

    def _onward(
        self, plan: Plan, rows: Indices, contests: Indices, gaps: Indices, shares: Floats, height: int
    ) -> Floats:
        """Add up contests into rows: the chance of each unknown, and last the lead from wounding."""
        layout, width = self._layout, len(self._layout.unknowns) + 1
        chances = self._contests[contests, gaps] * shares[:, None]
        places, weights = layout.places.copy(), np.ones(len(layout.places))
        places[layout.offers] = places[layout.offer_options[plan.picks["riposte"], range(len(layout.offers))]]
        onward = np.zeros(height * width)
        for starts, harmless in layout.harmless:
            places[layout.hits], weights[layout.hits] = places[starts], harmless
            spots = places[layout.following][contests] + width * rows[:, None]
            np.add.at(onward, spots.ravel(), (chances * weights[layout.following][contests]).ravel())
            weights[:] = 0
        wounding = np.einsum("ij,ij->i", chances, self._wounding[layout.following][contests])
        onward[width - 1 :: width] = np.bincount(rows, wounding, height)
        return onward.reshape(height, width)
