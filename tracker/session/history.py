"""Every step ever taken, as a tree, and the stacks that undo and redo move through it with."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from tracker.duel.lines import Line
from tracker.duel.state import DuelState
from tracker.duel.steps import Elapse, Join, Step, Throw
from tracker.duel.validation import Json
from tracker.session.records import Changes, Source

State = DuelState[Any]


class Entry(Struct, eq=False):
    """A step and where it led. A start has fighters in place of a step."""

    number: int
    parent: "Entry | None"
    state: State | None
    """None if today's rules do not replay the step as it was recorded."""
    lines: tuple[Line, ...]
    changed: Changes
    step: Step | None = None
    by: Source = Source.KEY
    fighters: tuple[Json, ...] = ()
    depth: int = 0
    elapsed: float = 0.0
    """The seconds that the steps up to here have brought into the rules."""
    rolls: int = 0
    """How many there have been, up to here."""

    def __post_init__(self) -> None:
        if parent := self.parent:
            self.depth, self.rolls = parent.depth + 1, parent.rolls + isinstance(self.step, Throw)
            self.elapsed = parent.elapsed + (self.step.seconds if isinstance(self.step, Elapse) else 0)

    def __repr__(self) -> str:
        return f"<Entry {self.number}>"

    @property
    def before(self) -> State:
        """The state that the step was taken in, on a line of play that still replays."""
        assert self.parent and self.parent.state  # noqa: PT018
        return self.parent.state

    def backwards(self) -> Iterator["Entry"]:
        entry: Entry | None = self
        while entry:
            yield entry
            entry = entry.parent

    def since(self, ancestor: "Entry | None") -> list["Entry"]:
        """The entries after an ancestor, up to and with this one, in the order played."""
        later = []
        for entry in self.backwards():
            if entry is ancestor:
                break
            later.append(entry)
        return later[::-1]

    def fork_from(self, other: "Entry") -> "Entry":
        """The last entry that both lines of play share."""
        mine = self
        while mine is not other:
            if mine.depth >= other.depth:
                mine = mine.parent or other
            else:
                other = other.parent or mine
        return mine


class Act(Struct):
    """What one undo takes back: one thing that a person did, and all that followed from it."""

    before: Entry
    after: Entry
    cause: Entry | None
    """The step that the act is named for, or None if it brought abandoned steps back."""
    corrects: bool = False


class History:
    def __init__(self, start: Entry) -> None:
        self.head = start
        self.entries = {start.number: start}
        self.done: list[Act] = []
        self.undone: list[Act] = []

    def add(self, entry: Entry, *, follows: bool) -> None:
        self.entries[entry.number] = entry
        self.undone.clear()
        if not follows:
            self.done.append(Act(self.head, entry, entry, corrects=entry.parent is not self.head))
        elif self.done:
            act = self.done[-1]
            act.after = entry
            # The time that had run is entered just before a person's step, and the step names the act.
            if act.cause and act.cause.by is Source.CLOCK:
                act.cause = entry
        self.head = entry

    def restart(self, entry: Entry) -> None:
        """Nothing before a restart can be undone."""
        self.done.clear()
        self.add(entry, follows=True)

    def restore(self, entry: Entry) -> None:
        self.undone.clear()
        self.done.append(Act(self.head, entry, None))
        self.head = entry

    def undo(self) -> None:
        self.undone.append(self.done.pop())
        self.head = self.undone[-1].before

    def redo(self) -> None:
        self.done.append(self.undone.pop())
        self.head = self.done[-1].after

    @property
    def start(self) -> Entry:
        """Where the present line of play began, or began again."""
        return next(entry for entry in self.head.backwards() if entry.step is None and entry.fighters)

    @property
    def sheets(self) -> tuple[Json, ...]:
        """Everyone in the present line of play, newcomers too, as they first stood."""
        start = self.start
        joins = (entry.step for entry in self.head.since(start) if isinstance(entry.step, Join))
        return (*start.fighters, *(join.fighter for join in joins))

    def abandoned(self) -> list[Entry]:
        """The last entry of each line of play that was left behind, the latest first."""
        within_reach = {self.head, *(act.after for act in self.undone)}
        parents = {entry.parent for entry in self.entries.values()}
        floor = self.start.number
        return [
            entry
            for entry in reversed(self.entries.values())
            if entry.number > floor and entry.state and entry not in parents and entry not in within_reach
        ]
