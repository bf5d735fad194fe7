"""What a session file holds: a header, then records that are only ever added to. See docs/files.md."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Final, Literal

from pydantic import Field

from tracker.duel.lines import Line
from tracker.duel.validation import Json, Label, Model

FORMAT_VERSION: Final = 1

Changes = dict[str, Json]
"""For each fighter, by name, the fields that changed and their new values."""


class Source(StrEnum):
    """Who supplied a step."""

    KEY = "key"
    """A key or a click."""
    TYPED = "typed"
    ROLLER = "roller"
    ONLY_ANSWER = "only_answer"
    SCRIPT = "script"
    CLOCK = "clock"
    CARRIED = "carried"
    """Brought over from earlier play, by a correction, a restart or the duel before."""


class Header(Model):
    caughtsteel: Literal["duel"]
    format: Literal[1]
    id: str = Field(pattern="^[0-9a-f]{32}$")
    created: datetime
    title: Label
    rules: str
    options: Json
    tables: Json
    fighters: tuple[Json, ...]
    condition: Changes
    """Every field of every fighter, at the start."""


class _Record(Model):
    n: int


class Stepped(_Record):
    do: Literal["step"]
    step: Json
    """As a script has it."""
    by: Source
    follows: bool = False
    """It belongs to the act before it, and is undone with that."""
    after: int | None = None
    """In a correction, the record that play goes back to. The header is 0."""
    shown: tuple[Line, ...] = ()
    changed: Changes = Field(default_factory=dict)


class Moved(_Record):
    do: Literal["undo", "redo"]


class Restored(_Record):
    """Play goes back to a step that had been abandoned."""

    do: Literal["restore"]
    to: int


class Restarted(_Record):
    """The rules no longer replay what came before. Play starts afresh, and rulings restore the fighters."""

    do: Literal["restart"]
    fighters: tuple[Json, ...]
    shown: tuple[Line, ...]
    changed: Changes


class DiceSet(_Record):
    do: Literal["dice"]
    asked: dict[str, tuple[str, ...]]
    """For each fighter, the kinds of roll that are asked for and not rolled at once."""


class Timed(_Record):
    do: Literal["clock"]
    seconds: float = Field(ge=0, le=10**12)
    """All the time that has run, with what no step has yet brought into the rules."""
    paused: bool = False


Record = Annotated[Stepped | Moved | Restored | Restarted | DiceSet | Timed, Field(discriminator="do")]
