"""The one path for every change to a duel: apply it, keep it in the history, and make a record of it."""

import random
import uuid
from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime
from typing import Self

from msgspec.structs import replace

from tracker import script
from tracker.duel.errors import IllegalStep
from tracker.duel.limits import LONGEST_NAME
from tracker.duel.lines import Line
from tracker.duel.prompts import Choice, Prompt, Roll
from tracker.duel.rule_set import AnyRuleSet
from tracker.duel.scene import Clock
from tracker.duel.steps import Choose, Elapse, Step, Throw
from tracker.duel.validation import Json, check
from tracker.session import condition, naming, records
from tracker.session.history import Entry, History, State
from tracker.session.records import Header, Level, Record, Role, Source

# Two fighters who can neither act nor fall would otherwise be rolled for without end.
LONGEST_AUTOMATIC_RUN = 200
SECONDS_BETWEEN_CLOCK_RECORDS = 2

_USUAL_ROLE = Role.model_construct()


class Session:
    def __init__(self, header: Header, rule_set: AnyRuleSet) -> None:
        self.header = header
        self.rule_set = rule_set
        start = rule_set.start(header.fighters)
        self.history = History(Entry(0, None, start, (), header.condition, fighters=header.fighters))
        self.asked: Mapping[str, Collection[str]] = {}
        self.roles: dict[str, Role] = {}
        self.automatic = False
        """The computer may move. It may not after an undo, a redo or a resume, until a person acts."""
        self.seconds = 0.0
        self.paused = False
        self.last_number = 0
        self.dice = random.Random()
        self._unwritten: list[Record] = []
        self._waiting: tuple[State | None, Prompt | None] = None, None

    @classmethod
    def begin(
        cls,
        rule_set: AnyRuleSet,
        fighters: Sequence[Json],
        title: str | None = None,
        *,
        practice: bool = False,
    ) -> Self:
        start = rule_set.start(fighters)
        sides = dict.fromkeys(rule_set.side_of(start, who) for who in range(len(start.fighters)))
        header = {
            "caughtsteel": "duel",
            "format": records.FORMAT_VERSION,
            "id": uuid.uuid4().hex,
            "created": datetime.now(UTC).replace(microsecond=0),
            "title": title or " v ".join(sides)[:LONGEST_NAME],
            "rules": rule_set.id,
            # Defaults are written out, so that a later change to one cannot alter this duel.
            "options": rule_set.options.model_dump(mode="json"),
            "tables": rule_set.tables.model_dump(mode="json"),
            "fighters": [rule_set.read_sheet(fighter).model_dump(mode="json") for fighter in fighters],
            "condition": condition.changes(None, start),
            "practice": practice,
        }
        return cls(check(Header, header), rule_set)

    @property
    def state(self) -> State:
        state = self.history.head.state
        assert state is not None, "a session is restarted as soon as its history fails to replay"
        return state

    @property
    def prompt(self) -> Prompt | None:
        """It is asked for many times in each step, so the last answer is kept."""
        state = self.state
        if self._waiting[0] is not state:
            self._waiting = state, self.rule_set.waiting(state)
        return self._waiting[1]

    @property
    def has_records(self) -> bool:
        return bool(self._unwritten)

    def take_records(self) -> list[Record]:
        """Hand over the records made since the last call."""
        taken, self._unwritten = self._unwritten, []
        return taken

    # Steps

    def act(self, *steps: Step, by: Source = Source.KEY, follows: bool = False) -> None:
        """Take steps as one act, then every step that needs nobody. If one is refused, none is taken."""
        taken = self.history.head
        if unspent := int(self._unspent_seconds * 100) / 100:
            taken = self.try_step(taken, Elapse(unspent), Source.CLOCK)
        for step in steps:
            taken = self.try_step(taken, step, by)
        self.commit(taken.since(self.history.head), follows=follows)
        self.play_on()

    def play_on(self) -> None:
        self.automatic = True
        for who in self.computers:
            for step in self.rule_set.chances().free_gains(self.state, who):
                self.take(step, Source.COMPUTER, follows=True)
        for _ in range(LONGEST_AUTOMATIC_RUN):
            prompt = self.prompt
            if isinstance(prompt, Choice) and len(prompt.legal) == 1:
                self.take(Choose(prompt.who, prompt.legal[0]), Source.ONLY_ANSWER, follows=True)
            elif isinstance(prompt, Roll) and not self.is_asked(prompt):
                self.take(self.throw(prompt), Source.ROLLER, follows=True)
            else:
                return

    def halt(self) -> None:
        self.automatic = False

    def take(self, step: Step, by: Source, *, follows: bool = False) -> None:
        """Take one step and nothing after it."""
        self.commit([self.try_step(self.history.head, step, by)], follows=follows)

    def try_step(self, parent: Entry, step: Step, by: Source) -> Entry:
        """Where a step would lead. Nothing is kept until the entry is committed."""
        state, events = self.rule_set.apply(parent.state, step)
        lines = tuple([event.line() for event in events])
        return Entry(-1, parent, state, lines, condition.changes(parent.state, state), step, by)

    def commit(self, entries: Sequence[Entry], *, follows: bool = False) -> None:
        """Keep a run of tried steps as one act. If it starts from an earlier entry, it is a correction."""
        unspent = self._unspent_seconds
        written = [(_as_written(entry), records.as_shown(entry.lines)) for entry in entries]
        for entry, (step, shown) in zip(entries, written, strict=True):
            assert entry.parent is not None
            entry.number = self._next_number()
            after = None if entry.parent is self.history.head else entry.parent.number
            self._unwritten.append(
                records.Stepped(entry.number, "step", step, entry.by, follows, after, shown, entry.changed)
            )
            self.history.add(entry, follows=follows)
            follows = True
        spent = entries[0].by is Source.CLOCK
        self._set_clock(self.history.head.elapsed + (0 if spent else unspent))

    def restart(self, fighters: tuple[Json, ...], notice: Line) -> None:
        """Start afresh below the history so far, which can no longer be undone."""
        state = self.rule_set.start(fighters)
        changed, number = condition.changes(None, state), self._next_number()
        record = records.Restarted(
            n=number, do="restart", fighters=fighters, shown=records.as_shown((notice,)), changed=changed
        )
        self._unwritten.append(record)
        self.history.restart(Entry(number, self.history.head, state, (notice,), changed, fighters=fighters))

    def role_of(self, who: int) -> Role:
        return self.roles.get(self.state.fighters[who].name) or _USUAL_ROLE

    def roles_in(self, state: State) -> tuple[Role, ...]:
        return tuple([self.roles.get(name) or _USUAL_ROLE for name in state.names])

    def cast_as(self, who: int, role: Role) -> None:
        name = self.state.fighters[who].name
        self.roles[name] = role
        self._unwritten.append(records.Cast(n=self._next_number(), do="cast", name=name, role=role))

    # The computer

    @property
    def computers(self) -> dict[int, Level]:
        roles = (self.roles.get(fighter.name) for fighter in self.state.fighters)
        return {who: role.computer for who, role in enumerate(roles) if role and role.computer}

    @property
    def computer_is_asked(self) -> bool:
        """It also makes the table's choices, once no person has a fighter."""
        computers = self.computers
        if not computers or not isinstance(prompt := self.prompt, Choice):
            return False
        return len(computers) == len(self.state.fighters) if prompt.who is None else prompt.who in computers

    def hand_over(self, levels: Sequence[Level | None]) -> None:
        for who, level in enumerate(levels):
            if level != self.role_of(who).computer:
                self.cast_as(who, self.role_of(who).model_copy(update={"computer": level}))
        self.play_on()

    def act_as_computer(self, steps: Sequence[Step]) -> None:
        """Its move is undone with the person's that it answered. Between computers, each stands alone."""
        self.act(*steps, by=Source.COMPUTER, follows=len(self.computers) < len(self.state.fighters))

    # Dice

    def is_asked(self, roll: Roll) -> bool:
        return roll.kind in self.asked.get(self.state.fighters[roll.who].name, ())

    def ask_for(self, asked: Mapping[str, Collection[str]]) -> None:
        """Say which kinds of roll each fighter makes with real dice. This is a setting, and is not undone."""
        self.asked = chosen = {name: tuple(kinds) for name, kinds in asked.items() if kinds}
        self._unwritten.append(records.DiceSet(n=self._next_number(), do="dice", asked=chosen))

    def throw(self, roll: Roll, rolled: tuple[int, ...] = ()) -> Throw:
        """Roll the dice that are still missing."""
        rest = [self.dice.randint(1, roll.sides) for _ in range(roll.dice - len(rolled))]
        return Throw(roll.who, roll.kind, (*rolled, *rest))

    # Undo and redo

    @property
    def undo_name(self) -> str | None:
        return naming.name_act(self.rule_set, self.history.done[-1]) if self.history.done else None

    @property
    def redo_name(self) -> str | None:
        return naming.name_act(self.rule_set, self.history.undone[-1]) if self.history.undone else None

    def undo(self) -> None:
        if self.history.done:
            self.history.undo()
            self.halt()
            self._unwritten.append(records.Moved(n=self._next_number(), do="undo"))
            cause = self.history.undone[-1].cause
            # A clock that went on running would at once do again what was just undone.
            self._set_clock(self.seconds, paused=self.paused or bool(cause and cause.by is Source.CLOCK))

    def redo(self) -> None:
        if self.history.undone:
            self.history.redo()
            self.halt()
            self._unwritten.append(records.Moved(n=self._next_number(), do="redo"))
            self._set_clock(self.seconds)

    def restore(self, entry: Entry) -> None:
        """Bring back a line of play that was abandoned."""
        if entry not in self.history.abandoned():
            raise IllegalStep("Those steps can no longer be brought back.")
        self.history.restore(entry)
        self.halt()
        self._unwritten.append(records.Restored(n=self._next_number(), do="restore", to=entry.number))
        self._set_clock(self.seconds)

    # Real time. It is counted here, and enters the rules only with a step or when a clock runs out.

    @property
    def clocks(self) -> tuple[Clock, ...]:
        unspent = self._unspent_seconds
        return tuple(
            replace(each, seconds=each.seconds - unspent) for each in self.rule_set.clocks(self.state)
        )

    def tick(self, seconds: float) -> None:
        clocks = self.rule_set.clocks(self.state)
        if self.paused or not clocks:
            return
        soonest = min(clock.seconds for clock in clocks)
        if self._unspent_seconds + seconds >= soonest:
            self.take(Elapse(soonest), Source.CLOCK)
            return
        interval = SECONDS_BETWEEN_CLOCK_RECORDS
        record_is_due = (self.seconds + seconds) // interval > self.seconds // interval
        self.seconds += seconds
        if record_is_due:
            self.record_clock()

    def pause(self, paused: bool) -> None:
        self._set_clock(self.seconds, paused=paused)

    def record_clock(self) -> None:
        record = records.Timed(n=self._next_number(), do="clock", seconds=self.seconds, paused=self.paused)
        self._unwritten.append(record)

    @property
    def _unspent_seconds(self) -> float:
        return max(0.0, self.seconds - self.history.head.elapsed)

    def _set_clock(self, seconds: float, paused: bool | None = None) -> None:
        """Undo does not turn real time back, but it never leaves a clock already run out."""
        left = [clock.seconds for clock in self.rule_set.clocks(self.state)]
        entered = self.history.head.elapsed
        seconds = max(entered, min(seconds, entered + min(left, default=0) - 1))
        paused = bool(left) and (self.paused if paused is None else paused)
        if (seconds, paused) != (self.seconds, self.paused):
            self.seconds, self.paused = seconds, paused
            self.record_clock()

    def _next_number(self) -> int:
        self.last_number += 1
        return self.last_number


def _as_written(entry: Entry) -> Json:
    """A step that could not be read back is refused now, or its file would not open again."""
    assert entry.step and entry.state  # noqa: PT018
    names = entry.state.names
    written = script.write_step(entry.step, names)
    script.read_step(written, names)
    return written
