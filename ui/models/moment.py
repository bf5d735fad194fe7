"""All that the views draw, worked out once for each change."""

from collections.abc import Mapping
from itertools import cycle

from msgspec import Struct

from tracker.duel.chances import MoveOdds
from tracker.duel.lines import Line
from tracker.duel.prompts import Prompt
from tracker.duel.scene import Scene
from tracker.duel.text import Aspect
from tracker.odds.moves import move_odds
from tracker.public import Audience, public_prompt, public_scene
from tracker.session.history import State
from tracker.session.records import Role
from tracker.session.session import Session
from ui.theme.look import colours


class Moment(Struct, frozen=True):
    """While the window is safe to show, all of this comes from the public view."""

    audience: Audience | None
    title: str
    names: tuple[str, ...]
    tints: tuple[str, ...]
    portraits: tuple[str | None, ...]
    prompt: Prompt | None
    scene: Scene
    odds: Mapping[str, MoveOdds]

    @property
    def asked(self) -> int | None:
        """The fighter who must answer."""
        return self.prompt.who if self.prompt else None

    @property
    def shows_odds(self) -> bool:
        return self.audience is None or self.audience.sees_odds

    def shows(self, who: int, aspect: Aspect) -> bool:
        return self.audience is None or self.audience.sees(who, aspect)

    def words(self, text: str) -> str:
        return self.audience.words(text) if self.audience else text

    def line(self, line: Line) -> Line | None:
        return self.audience.line(line) if self.audience else line


def moment_of(session: Session, *, public: bool, with_odds: bool) -> Moment:
    rule_set, state = session.rule_set, session.state
    everyone = range(len(state.fighters))
    audience = Audience(session) if public else None
    odds = move_odds(rule_set, state) if with_odds and (audience is None or audience.sees_odds) else {}
    if audience:
        scene, portraits = public_scene(session), tuple(map(audience.portrait, everyone))
        tints = tints_of(session, state, scene)
        return Moment(
            audience, audience.title, audience.names, tints, portraits, public_prompt(session), scene, odds
        )
    scene, portraits = rule_set.scene(state), tuple(session.role_of(who).portrait for who in everyone)
    return Moment(
        None,
        session.header.title,
        state.names,
        tints_of(session, state, scene),
        portraits,
        session.prompt,
        scene,
        odds,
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
