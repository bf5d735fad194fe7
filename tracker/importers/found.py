"""What an import yields for each fighter."""

from collections.abc import Iterable
from itertools import islice

from msgspec import Struct

from tracker.duel.errors import BadInput
from tracker.duel.limits import MOST_IMPORTED
from tracker.duel.validation import Json


class Found(Struct, frozen=True):
    rules: str
    fighter: Json
    """As a script has it: valid under its rules, with defaults left out."""
    assumed: tuple[str, ...] = ()
    """A sentence for each guess, and for each thing that was passed over."""
    missing: tuple[str, ...] = ()
    """A sentence for each thing that the rules need and the sheet does not give."""
    weapons: tuple[Json, ...] = ()
    """The held weapons on the sheet, the one in hand first. A default weapon is not among them."""
    notes: str = ""


def gather(fighters: Iterable[Found]) -> list[Found]:
    """Read no further than the limit."""
    found = list(islice(fighters, MOST_IMPORTED + 1))
    if len(found) > MOST_IMPORTED:
        raise BadInput(f"It holds more than {MOST_IMPORTED:,} fighters. Import them in parts.")
    return found
