"""Counting a pool of d10s."""

from tracker.duel.prompts import Mark, Roll, Score
from tracker.duel.text import count
from tracker.rules.storyteller import pools
from tracker.rules.storyteller.state import Result, Rules, State, Tally


def mark(rules: Rules, roll: Roll, faces: tuple[int, ...]) -> tuple[Mark, ...]:
    difficulty = roll.total("difficulty")
    one = Mark.CANCEL if pools.ones_cancel(rules, roll.kind) else Mark.MISS
    hit, miss = Mark.HIT, Mark.MISS
    return tuple([hit if face >= difficulty else one if face == 1 else miss for face in faces])


def tally(rules: Rules, state: State, roll: Roll, faces: tuple[int, ...], marks: tuple[Mark, ...]) -> Tally:
    """Count the faces. Its `tens` are those that must be rolled again."""
    rule = pools.tens_rule(rules, state, roll.who, roll.sums[0].terms)
    hits = marks.count(Mark.HIT) + (faces.count(10) if rule == "double" else 0)
    tens = faces.count(10) if rule == "reroll" else 0
    return Tally(hits, marks.count(Mark.CANCEL), tens, roll.total("difficulty"))


def result_of(rules: Rules, hits: int, ones: int) -> Result:
    botch = ones > hits if rules.options.botch == "more_ones" else hits == 0 < ones
    return Result(max(0, hits - ones), botch)


def with_willpower(result: Result) -> Result:
    """Willpower's success comes after the 1s have cancelled, and the roll cannot botch."""
    return Result(result.successes + 1)


def score_of(result: Result, marks: tuple[Mark, ...] = ()) -> Score:
    label = "botch" if result.botch else count(result.successes, "success", "successes")
    return Score(result.successes, label, marks)
