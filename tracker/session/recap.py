"""A duel in figures."""

from collections.abc import Sequence

from tracker.duel.lines import DiceRow, Heading
from tracker.duel.scene import Scene
from tracker.duel.text import count
from tracker.session.session import Session


def figures(session: Session, names: Sequence[str] = (), scene: Scene | None = None) -> str:
    """Given the public names and the public scene, it is safe to show."""
    lines = [line for entry in session.history.head.backwards() for line in entry.lines]
    rounds = sum(isinstance(line, Heading) for line in lines)
    rolls = sum(isinstance(line, DiceRow) for line in lines)
    names, panels = names or session.state.names, (scene or session.rule_set.scene(session.state)).panels
    health = [f"{names[panel.who]}: {panel.track.summary}" for panel in panels]
    return " · ".join([count(rounds, "round"), count(rolls, "roll"), *(health if len(panels) == 2 else [])])
