"""Counting a pool of d10s."""

from functools import cache

from tracker.duel import text
from tracker.duel.prompts import Mark, Roll, Score
from tracker.rules.storyteller import pools
from tracker.rules.storyteller.state import Result, Rules, State, Tally


def count(rules: Rules, state: State, roll: Roll, faces: tuple[int, ...]) -> tuple[tuple[Mark, ...], Tally]:
    """Mark and count the faces. The tally's `tens` are those that must be rolled again."""
    difficulty, rule = roll.total("difficulty"), pools.tens_rule(rules, state, roll.who, roll.sums[0].terms)
    marks = tuple(map(_marks(difficulty, pools.ones_cancel(rules, roll.kind)).__getitem__, faces))
    hits = marks.count(Mark.HIT) + (faces.count(10) if rule == "double" else 0)
    tens = faces.count(10) if rule == "reroll" else 0
    return marks, Tally(hits, marks.count(Mark.CANCEL), tens, difficulty)


@cache
def _marks(difficulty: int, ones_cancel: bool) -> dict[int, Mark]:
    one = Mark.CANCEL if ones_cancel else Mark.MISS
    return {
        face: Mark.HIT if face >= difficulty else one if face == 1 else Mark.MISS for face in range(1, 11)
    }


def result_of(rules: Rules, hits: int, ones: int) -> Result:
    botch = ones > hits if rules.options.botch == "more_ones" else hits == 0 < ones
    return Result(max(0, hits - ones), botch)


def with_willpower(result: Result) -> Result:
    """Willpower's success comes after the 1s have cancelled, and the roll cannot botch."""
    return Result(result.successes + 1)


def score_of(result: Result, marks: tuple[Mark, ...] = ()) -> Score:
    label = "botch" if result.botch else text.count(result.successes, "success", "successes")
    return Score(result.successes, label, marks)
