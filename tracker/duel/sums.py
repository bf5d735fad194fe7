"""Every number that a rule works out is a sum of labelled terms, so it can always be traced."""

from collections.abc import Sequence
from operator import attrgetter

from msgspec import Struct

from tracker.duel.text import Aspect, Secrets

_VALUE = attrgetter("value")


class Term(Struct, frozen=True, omit_defaults=True):
    label: str
    value: int
    source: tuple[int, str] | None = None
    """The fighter and the field that the value was read from, if any."""


class Sum(Struct, frozen=True, omit_defaults=True):
    name: str
    """What scripts call this number: `dice`, `difficulty`, `target` or `modifier`."""
    terms: tuple[Term, ...]
    limits: tuple[int, int] | None = None

    @property
    def total(self) -> int:
        total = sum(map(_VALUE, self.terms))
        return min(max(total, self.limits[0]), self.limits[1]) if self.limits else total

    def working(self) -> str:
        """The sum written out, such as "Dexterity 4 + Melee 6 − Hurt 1"."""
        parts = (f"{'−' if term.value < 0 else '+'} {term.label} {abs(term.value)}" for term in self.terms)
        written = " ".join(parts).removeprefix("+ ") or "0"
        unlimited = sum(map(_VALUE, self.terms))
        return written if self.total == unlimited else f"{written}, held at {self.total}"


def extra(label: str, value: int, source: tuple[int, str] | None = None) -> tuple[Term, ...]:
    """A term to splice into a sum, or nothing when it would add nothing."""
    return (Term(label, value, source),) if value else ()


def aspect_of(field: str) -> Aspect:
    return Aspect.HEALTH if field == "damage" else Aspect.TRAITS


def told_by(who: int, sums: Sequence[Sum], only: Sum | None = None) -> Secrets:
    """What the sums of a fighter's roll give away, or `only` one of them.

    A term of 0 is left out, and its absence tells as much as a number. So wounds count against every pool,
    and any foe against every modifier, whether or not they have a term.
    """
    if not any(term.source for each in sums for term in each.terms):
        # Figures that come from no sheet, as in a reroll, may repeat those of any other roll.
        return ((None, Aspect.TRAITS), (who, Aspect.DICE))
    secrets: list[tuple[int | None, Aspect]] = []
    for each in (only,) if only else sums:
        secrets += [(term.source[0], aspect_of(term.source[1])) for term in each.terms if term.source]
        if each.name == "dice":
            secrets.append((who, Aspect.HEALTH))
        elif each.name == "modifier":
            secrets += [(None, Aspect.TRAITS), (None, Aspect.HEALTH)]
    return tuple(dict.fromkeys(secrets))
