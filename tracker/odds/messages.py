"""What passes between the oracle and its worker."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from tracker.duel.chances import Solver
from tracker.duel.rule_set import AnyRuleSet
from tracker.odds.figures import Odds
from tracker.session.history import State


@dataclass(frozen=True, slots=True)
class Present:
    """The position that is wanted now, in place of the last."""

    ticket: int
    rule_set: AnyRuleSet
    state: State
    wants_solver: bool


@dataclass(frozen=True, slots=True)
class NothingWanted:
    """The last position is no longer wanted, nor is its match-up."""


@dataclass(frozen=True, slots=True)
class Past:
    """Positions of a line of play, by ticket. They wait for the present."""

    rule_set: AnyRuleSet
    states: dict[int, State]
    afresh: bool
    """Those asked for earlier are no longer wanted."""


@dataclass(frozen=True, slots=True)
class Answer:
    ticket: int
    odds: Odds
    settled: bool
    """It is exact, or no exact answer will follow."""


@dataclass(frozen=True, slots=True)
class Solved:
    match_up: Hashable
    solver: Solver[Any]


@dataclass(frozen=True, slots=True)
class Progress:
    done: float | None


Request = Present | NothingWanted | Past
Reply = Answer | Solved | Progress
