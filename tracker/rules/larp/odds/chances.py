"""The live-action table's side of the odds' contract."""

from collections.abc import Callable, Hashable, Mapping

from tracker.duel.chances import Chances, MoveOdds, Solver
from tracker.duel.prompts import Choice, Roll, Score
from tracker.rules.larp import flow, rolls
from tracker.rules.larp.odds.solver import FightSolver
from tracker.rules.larp.odds.throws import landings
from tracker.rules.larp.state import Phase, Rules, State

_HABITS = {"pass": 0.05, "flee": 0.002, "kill": 0.05}
_FIXED = ("weapon", "unarmed", "armed_skill", "unarmed_skill", "defence_skill")


class FightChances(Chances[State]):
    def __init__(self, score: Callable[[State, Roll, tuple[int, ...]], Score], rules: Rules) -> None:
        super().__init__(score)
        self._rules = rules

    def moves(self, state: State, choice: Choice) -> Mapping[str, MoveOdds]:
        """A blow lands if it does anything at all. Its damage is in wounds."""
        odds, by_table = {}, dict[Hashable, MoveOdds]()
        for move in choice.legal:
            if (chosen := flow.choose(state, move, [])).phase is Phase.ROLL:
                roll = rolls.roll_for(chosen, chosen.current)
                reading = rolls.read(chosen, roll, ())
                if (key := (reading.table, reading.defender_armed, reading.modifier)) not in by_table:
                    landed = landings(self._rules, chosen, roll)
                    lands = sum(each.chance for each in landed if not each.row.harmless)
                    by_table[key] = MoveOdds(
                        lands, "lands", sum(each.chance * each.row.wounds for each in landed)
                    )
                odds[move] = by_table[key]
        return odds

    def habits(self, state: State, choice: Choice) -> Mapping[str, float]:
        return {move: _HABITS.get(move, 1.0) for move in choice.legal}

    def match_up(self, state: State) -> Hashable | None:
        """A melee has none until it is down to two fighters, and one of three sides has none at all."""
        fighters = state.fighters
        if len(state.standing) != 2 or len({fighter.side for fighter in fighters}) != 2:
            return None
        return len(fighters), *(
            (
                who,
                fighters[who].side == fighters[0].side,
                *(getattr(fighters[who], field) for field in _FIXED),
            )
            for who in state.standing
        )

    def solver(self, state: State) -> Solver[State]:
        return FightSolver(self._rules, state)
