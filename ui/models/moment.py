"""All that the views draw, worked out once for each change."""

from dataclasses import dataclass
from itertools import cycle

from tracker.duel.prompts import Prompt
from tracker.duel.scene import Scene
from tracker.session.history import State
from tracker.session.records import Role
from tracker.session.session import Session
from ui.theme.look import colours


@dataclass(frozen=True, slots=True)
class Moment:
    title: str
    names: tuple[str, ...]
    tints: tuple[str, ...]
    prompt: Prompt | None
    scene: Scene
    undo: str | None
    redo: str | None

    @property
    def asked(self) -> int | None:
        """The fighter who must answer."""
        return self.prompt.who if self.prompt else None


def moment_of(session: Session) -> Moment:
    scene = session.rule_set.scene(session.state)
    return Moment(
        session.header.title,
        session.state.names,
        tints_of(session, session.state, scene),
        session.prompt,
        scene,
        session.undo_name,
        session.redo_name,
    )


def tints_of(session: Session, state: State, scene: Scene | None = None) -> tuple[str, ...]:
    """Each side has a colour of its own: the first that one of its fighters has chosen, or a spare one."""
    scene = scene or session.rule_set.scene(state)
    sides = [panel.who if panel.side is None else -1 - panel.side for panel in scene.panels]
    chosen: dict[int, str] = {}
    for who, side in enumerate(sides):
        colour = session.roles.get(state.fighters[who].name, Role()).colour
        if colour and side not in chosen and colour not in chosen.values():
            chosen[side] = colour
    table = colours()
    spare = cycle([colour for colour in table.fighter_colours if colour not in chosen.values()] or ["grey"])
    for side in sides:
        chosen[side] = chosen.get(side) or next(spare)
    return tuple(table.fighter_colours[chosen[side]] for side in sides)
