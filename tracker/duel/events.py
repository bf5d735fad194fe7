"""Events that every rule set shares."""

from msgspec import Struct

from tracker.duel.lines import Sentence, Tone
from tracker.duel.steps import NEXT_ROLL
from tracker.duel.text import Aspect, Name, Strong, Text, Veil, listing, signed, words

# What a ruling on a field gives away, by the field's title. Any field that is not here gives away the most.
_TOLD_BY_FIELD = {"Status": (), "Damage": (Aspect.HEALTH,), "Wounds": (Aspect.HEALTH,)}
_THE_MOST = (Aspect.TRAITS, Aspect.HEALTH)


def coming_roll(kind: str) -> str:
    return "next roll" if kind == NEXT_ROLL else f"next {words(kind)} roll"


class RollAdjusted(Struct, frozen=True):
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


class FighterSet(Struct, frozen=True):
    who: int
    changes: tuple[tuple[str, str], ...]
    """Each field's title and its new value, in words."""
    why: str

    def line(self) -> Sentence:
        return Sentence(self._text(self.changes), Tone.RULING, self.why)

    def _text(self, changes: tuple[tuple[str, str], ...]) -> Text:
        """Each veil leaves out the changes that tell the most, until there is nothing left to say."""
        if not changes:
            return ()
        listed = Strong(listing(f"{title} {value}" for title, value in changes))
        text = ("Ruling on ", Name(self.who), ": ", listed, ".")
        told = {title: _TOLD_BY_FIELD.get(title, _THE_MOST) for title, _ in changes}
        if not (most := max(told.values(), key=len)):
            return text
        rest = tuple(change for change in changes if told[change[0]] != most)
        return (*text, Veil(tuple((self.who, aspect) for aspect in most), self._text(rest)))


class Yielded(Struct, frozen=True):
    who: int
    why: str

    def line(self) -> Sentence:
        return Sentence((Name(self.who), " ", Strong("yields"), "."), why=self.why)


class Narrated(Struct, frozen=True):
    who: int | None
    text: str
    public: bool

    def line(self) -> Sentence:
        speaker = () if self.who is None else (Name(self.who), ": ")
        return Sentence((*speaker, self.text), Tone.NARRATION if self.public else Tone.ASIDE)
