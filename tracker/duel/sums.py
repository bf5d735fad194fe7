"""Every number that a rule works out is a sum of labelled terms, so it can always be traced."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Term:
    label: str
    value: int
    source: tuple[int, str] | None = None
    """The fighter and the field that the value was read from, if any."""


@dataclass(frozen=True, slots=True)
class Sum:
    name: str
    """What scripts call this number: `dice`, `difficulty`, `target` or `modifier`."""
    terms: tuple[Term, ...]
    limits: tuple[int, int] | None = None

    @property
    def unlimited(self) -> int:
        return sum([term.value for term in self.terms])

    @property
    def total(self) -> int:
        if self.limits is None:
            return self.unlimited
        return min(max(self.unlimited, self.limits[0]), self.limits[1])

    def working(self) -> str:
        """The sum written out, such as "Dexterity 4 + Melee 6 − Hurt 1"."""
        parts = (f"{'−' if term.value < 0 else '+'} {term.label} {abs(term.value)}" for term in self.terms)
        written = " ".join(parts).removeprefix("+ ") or "0"
        return written if self.total == self.unlimited else f"{written}, held at {self.total}"


def extra(label: str, value: int, source: tuple[int, str] | None = None) -> tuple[Term, ...]:
    """A term to splice into a sum, or nothing when it would add nothing."""
    return (Term(label, value, source),) if value else ()
