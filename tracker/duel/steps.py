"""What can be done to a duel. `who` is a fighter's place in the listed order, or None for the table."""

from dataclasses import dataclass

from tracker.duel.validation import Json

NEXT_ROLL = "next"
"""In place of a kind of roll: whichever the fighter makes first."""


@dataclass(frozen=True, slots=True)
class Choose:
    who: int | None
    choice: str


@dataclass(frozen=True, slots=True)
class Improvise:
    """Answers a choice with a move made up on the spot."""

    who: int
    move: Json


@dataclass(frozen=True, slots=True)
class Throw:
    """Answers a roll, with every face or with just the successes."""

    who: int
    kind: str
    faces: tuple[int, ...] | None = None
    successes: int | None = None
    calls: frozenset[str] = frozenset()
    """What the table says of the roll, such as `botch`."""


@dataclass(frozen=True, slots=True)
class FreeRoll:
    """A roll outside the duel's flow. It is logged and changes nothing."""

    who: int
    numbers: Json
    faces: tuple[int, ...]
    purpose: str = ""


@dataclass(frozen=True, slots=True)
class Adjust:
    """A ruling on the waiting roll or, with `who` and `coming`, readied for a later one."""

    amounts: dict[str, int]
    why: str = ""
    who: int | None = None
    coming: str | None = None


@dataclass(frozen=True, slots=True)
class Use:
    """Uses something at once or, with `coming`, readies it for a later roll."""

    who: int
    thing: str
    coming: str | None = None


@dataclass(frozen=True, slots=True)
class Set:
    """A ruling on a fighter."""

    who: int
    fields: Json
    why: str = ""


@dataclass(frozen=True, slots=True)
class Join:
    fighter: Json


@dataclass(frozen=True, slots=True)
class Elapse:
    seconds: float


@dataclass(frozen=True, slots=True)
class Say:
    who: int | None
    text: str
    public: bool = False


Step = Choose | Improvise | Throw | FreeRoll | Adjust | Use | Set | Join | Elapse | Say
