"""The fighters' condition, as it is recorded beside each step."""

from collections.abc import Iterable
from itertools import compress
from operator import is_not

from tracker.duel.validation import Json
from tracker.session.history import State
from tracker.session.records import Changes

_PLAIN = frozenset({bool, int, str, type(None)})
"""Values that JSON holds just as they are."""


def changes(before: State | None, after: State) -> Changes:
    """What differs in each fighter. A fighter who is new differs in everything."""
    earlier = before.fighters if before else ()
    if earlier is after.fighters:
        return {}
    changed = {}
    for who, fighter in enumerate(after.fighters):
        old = earlier[who] if who < len(earlier) else None
        if fighter is not old:
            was, now = vars(old) if old else {}, vars(fighter)
            # Fields are in the same order in both, and most hold the very same value.
            replaced = compress(now, map(is_not, now.values(), was.values())) if old else now
            if fields := {key: now[key] for key in replaced if key not in was or was[key] != now[key]}:
                fields.pop("name", None)
                plain = _PLAIN.issuperset(map(type, fields.values()))
                changed[fighter.name] = (
                    fields if plain else fighter.model_dump(mode="json", include=set(fields))
                )
    return changed


def accumulate(history: Iterable[Changes]) -> Changes:
    condition: Changes = {}
    for changed in history:
        for name, fields in changed.items():
            condition.setdefault(name, {}).update(fields)
    return condition


def agree(recorded: Changes, replayed: Changes, fields: Iterable[str]) -> bool:
    """Compare the fields that the file knows of, so that one added to the rules since is no difference."""
    nothing: Json = {}
    return all(
        recorded.get(name, nothing).get(key) == replayed.get(name, nothing).get(key)
        for name in recorded.keys() | replayed.keys()
        for key in fields
    )
