"""A duel in brief: the last round as a line for a chat, and the whole in figures."""

from collections.abc import Sequence

from tracker.duel.lines import DiceRow, Heading, Line, Sentence, Tone
from tracker.duel.prompts import FREE
from tracker.duel.text import count, plain
from tracker.session.session import Session


def announcement(session: Session) -> str:
    """The last round that has a result, then how things stand. Reasons and asides are left out."""
    names, scene = session.state.names, session.rule_set.scene(session.state)
    parts = [_announce(line, names) for line in _last_round(session)]
    verdict = [] if session.prompt else [f"{plain(scene.question, names)}."]
    return " ".join(" ".join([*parts, plain(scene.score, names), *verdict]).split())


def figures(session: Session) -> str:
    lines = [line for entry in session.history.head.backwards() for line in entry.lines]
    rounds = sum(isinstance(line, Heading) for line in lines)
    rolls = sum(isinstance(line, DiceRow) for line in lines)
    panels = session.rule_set.scene(session.state).panels
    health = [f"{session.state.names[panel.who]}: {panel.track.summary}" for panel in panels]
    return " · ".join([count(rounds, "round"), count(rolls, "roll"), *(health if len(panels) == 2 else [])])


def _last_round(session: Session) -> list[Line]:
    gathered: list[Line] = []
    for entry in session.history.head.backwards():
        for line in reversed(entry.lines):
            if isinstance(line, Heading):
                # Dice that only open a round are no result.
                if any(isinstance(each, DiceRow) and each.kind == "attack" for each in gathered):
                    return [line, *reversed(gathered)]
                gathered = []
            elif line.tone is Tone.STORY if isinstance(line, Sentence) else line.kind != FREE:
                gathered.append(line)
    return []


def _announce(line: Line, names: Sequence[str]) -> str:
    if isinstance(line, Heading):
        return f"{line.heading}:"
    if isinstance(line, Sentence):
        return plain(line.text, names)
    faces = f"{'+'.join(map(str, line.faces))}, " if 0 < len(line.faces) <= 2 and line.sides != 10 else ""
    return f"{names[line.who]} {line.action} {line.against}: {faces}{line.score.label}."
