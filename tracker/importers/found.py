"""What an import yields for each fighter."""

from msgspec import Struct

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
