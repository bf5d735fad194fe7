"""The rows that a blow can fall on, and their chances."""

from collections import Counter
from itertools import product
from typing import NamedTuple

from tracker.duel.prompts import Roll
from tracker.rules.larp import rolls
from tracker.rules.larp.state import Rules, State
from tracker.rules.larp.tables import Row

_THROWS = list(product(range(1, rolls.SIDES + 1), repeat=rolls.DICE))
_CHANCES = {pips: ways / len(_THROWS) for pips, ways in sorted(Counter(map(sum, _THROWS)).items())}


class Landing(NamedTuple):
    row: Row
    chance: float


def landings(rules: Rules, state: State, roll: Roll) -> list[Landing]:
    reading = rolls.read(state, roll, ())
    found = []
    for row in rules.tables.table[reading.table].rows_for(reading.defender_armed):
        low, high = row.low - reading.modifier, row.high - reading.modifier
        if pips := [each for each in _CHANCES if low <= each <= high]:
            found.append(Landing(row, sum([_CHANCES[each] for each in pips])))
    return found
