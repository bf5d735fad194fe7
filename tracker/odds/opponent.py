"""The computer's choices. It is handed a position and its odds, and never a die."""

import random
from collections.abc import Mapping
from math import exp

from tracker.duel.errors import IllegalStep
from tracker.duel.prompts import Choice
from tracker.duel.rule_set import AnyRuleSet
from tracker.duel.steps import Choose, Step
from tracker.odds.figures import Odds
from tracker.odds.playouts import choice_margin
from tracker.session.history import State
from tracker.session.records import Level, Source
from tracker.session.session import Session

CARELESSNESS: Mapping[Level, float] = {"novice": 0.25, "seasoned": 0.02}
"""The chance given away that makes a move about a third as tempting as habit alone would."""
ROUNDS_WHEN_LEVEL = 10
ROUNDS_WITHOUT_HARM = 200
_LEVEL = 1e-9
_ROUNDING = 1e-14
_UNATTENDED = (Source.COMPUTER, Source.ROLLER, Source.ONLY_ANSWER, Source.CLOCK)


def answer(
    level: Level, rule_set: AnyRuleSet, state: State, odds: Odds | None, chance: random.Random
) -> list[Step]:
    """The steps that answer the waiting choice. The table's own choices are taken evenly at random."""
    prompt = rule_set.waiting(state)
    if not isinstance(prompt, Choice):
        raise IllegalStep("The computer has no choice to make here.")
    if prompt.who is None:
        return [Choose(None, chance.choice(prompt.legal))]
    weights = temptations(level, rule_set, state, prompt, odds)
    move = chance.choices(list(weights), list(weights.values()))[0]
    return [*free_steps(rule_set, state, prompt.who), Choose(prompt.who, move)]


def free_steps(rule_set: AnyRuleSet, state: State, who: int) -> list[Step]:
    """What the computer takes out of turn for a fighter, at every level, as soon as it may."""
    return list(rule_set.chances().free_gains(state, who))


def temptations(
    level: Level, rule_set: AnyRuleSet, state: State, prompt: Choice, odds: Odds | None
) -> Mapping[str, float]:
    """How likely each move is to be made, as weights."""
    habits = rule_set.chances().habits(state, prompt)
    losses = _losses(prompt, odds)
    if level == "perfect":
        best = [move for move in prompt.legal if losses[move] <= _ROUNDING]
        favourite = max(habits[move] for move in best)
        return {move: 1.0 for move in best if habits[move] == favourite}
    return {move: habits[move] * exp(-losses[move] / CARELESSNESS[level]) for move in prompt.legal}


def is_stalled(session: Session, odds: Odds | None) -> bool:
    """Whether the computer should stop, because play with no person in it has long got nowhere."""
    level = odds is not None and odds.exact and abs(odds.first - 1 / len(odds.win)) < _LEVEL
    rounds, now = ROUNDS_WHEN_LEVEL if level else ROUNDS_WITHOUT_HARM, session.state
    for entry in session.history.head.backwards():
        if entry.state is None or entry.step is None:
            break
        if now.round - entry.state.round >= rounds:
            return True
        # Wounds that leave the odds dead level bring the end no nearer.
        harmed = any(
            "status" in fields or ("damage" in fields and not level) for fields in entry.changed.values()
        )
        if harmed or entry.by not in _UNATTENDED:
            break
    return False


def _losses(prompt: Choice, odds: Odds | None) -> dict[str, float]:
    """What each move is known to give away. An estimate shows only what exceeds its margin."""
    if odds is None:
        return dict.fromkeys(prompt.legal, 0.0)
    best, doubt = max(odds.choices.values()), choice_margin(odds)
    return {move: max(0.0, best - odds.choices[move] - doubt) for move in prompt.legal}
