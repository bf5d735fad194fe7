"""Events that every rule set shares."""

from dataclasses import dataclass

from tracker.duel.lines import Sentence, Tone
from tracker.duel.steps import NEXT_ROLL
from tracker.duel.text import Name, Strong, listing, signed, words


def coming_roll(kind: str) -> str:
    return "next roll" if kind == NEXT_ROLL else f"next {words(kind)} roll"


@dataclass(frozen=True, slots=True)
class RollAdjusted:
    who: int
    kind: str
    amounts: tuple[tuple[str, int], ...]
    readied: bool
    why: str

    def line(self) -> Sentence:
        change = listing(f"{name} {signed(amount)}" for name, amount in self.amounts)
        roll = coming_roll(self.kind) if self.readied else f"{words(self.kind)} roll"
        return Sentence(
            ("Ruling: ", Strong(change), " on ", Name(self.who), f"’s {roll}."), Tone.RULING, self.why
        )


@dataclass(frozen=True, slots=True)
class FighterSet:
    who: int
    changes: tuple[tuple[str, str], ...]
    """Each field's title and its new value, in words."""
    why: str

    def line(self) -> Sentence:
        changes = listing(f"{title} {value}" for title, value in self.changes)
        return Sentence(("Ruling on ", Name(self.who), ": ", Strong(changes), "."), Tone.RULING, self.why)


@dataclass(frozen=True, slots=True)
class Yielded:
    who: int
    why: str

    def line(self) -> Sentence:
        return Sentence((Name(self.who), " ", Strong("yields"), "."), why=self.why)


@dataclass(frozen=True, slots=True)
class Narrated:
    who: int | None
    text: str
    public: bool

    def line(self) -> Sentence:
        speaker = () if self.who is None else (Name(self.who), ": ")
        return Sentence((*speaker, self.text), Tone.NARRATION if self.public else Tone.ASIDE)
