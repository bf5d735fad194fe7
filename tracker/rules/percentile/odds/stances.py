"""All that sets one round's start apart from another's, besides damage."""

from typing import NamedTuple, Self

from msgspec.structs import replace

from tracker.duel.state import Ruling
from tracker.rules.percentile import rolls
from tracker.rules.percentile.odds.effects import NO_COUNTER, Attempts, Effect, attacks_in, legal_moves
from tracker.rules.percentile.options import Options
from tracker.rules.percentile.state import Move, Phase, State


class Stance(NamedTuple):
    holder: int
    poison: tuple[bool, ...]
    rulings: tuple[Ruling, ...]

    @classmethod
    def of(cls, state: State) -> Self:
        return cls(state.holder, (state.fighters[0].poison, state.fighters[1].poison), state.rulings)

    def taken_in(self, state: State) -> State:
        for who, poison in enumerate(self.poison):
            state = state.with_fighter(who, poison=poison)
        return replace(
            state, phase=Phase.ATTACK, holder=self.holder, rulings=self.rulings, move=None, attack=None
        )


class Round(NamedTuple):
    """What is left to play of a round."""

    attacks: list[Attempts]
    counters: list[Attempts]
    """Both hold an entry for each move that can be chosen."""
    spent: Stance
    """The stance once the rolls have used up their rulings."""

    @classmethod
    def of(cls, options: Options, state: State) -> Self:
        if state.attack:
            attacks: list[Attempts] = [((state.attack, 1.0),)]
        else:
            attacks = [attacks_in(options, state, move) for move in legal_moves(state)]
            state = replace(_rolled(state), phase=Phase.COUNTER, move=None)
        if options.mode == "basic":
            return cls(attacks, [NO_COUNTER], Stance.of(state.next_round()))
        counters = [attacks_in(options, state, move) for move in legal_moves(state)]
        return cls(attacks, counters, Stance.of(_rolled(state).next_round()))

    def by_fighter(self, by_role: tuple[int, ...]) -> tuple[int, ...]:
        """Turn one of an effect's pairs into listed order."""
        return by_role[::-1] if self.spent.holder else by_role

    def stance_after(self, effect: Effect) -> Stance:
        holder, (first, second), rulings = self.spent
        keeps = self.by_fighter(effect.keeps_poison)
        return Stance(
            holder ^ effect.passes_initiative, (first and bool(keeps[0]), second and bool(keeps[1])), rulings
        )


def _rolled(state: State) -> State:
    return state.rolled(state.actor, rolls.roll_for(state, Move.STRIKE).kind) if state.rulings else state
