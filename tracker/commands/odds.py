"""`caughtsteel odds`: the chances where each script or session file stops."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from tracker.duel.errors import BadInput, Refusal
from tracker.duel.rule_set import AnyRuleSet
from tracker.odds.analyst import Analyst, use_one_thread
from tracker.odds.cache import cache_folder
from tracker.odds.figures import ASSUMPTION, Odds
from tracker.odds.review import labels_of
from tracker.script import Script
from tracker.session import replay, scripts
from tracker.session.history import State
from tracker.storage import duel_files
from tracker.storage.places import Places


def odds(places: Places, files: Sequence[str], as_json: bool, each: bool) -> int:
    use_one_thread()
    analyst, status = Analyst(cache_folder(places)), 0
    for file in files:
        try:
            positions = _positions(places, file)
            for step, rule_set, state in positions if each else list(positions)[-1:]:
                found = analyst.odds(rule_set, state)
                if as_json:
                    print(json.dumps({"file": file, **({"step": step} if each else {}), **_fields(found)}))
                else:
                    print(_table(f"{file}, after step {step}", rule_set, state, found))
        except Refusal as refusal:
            sys.stdout.flush()
            print(f"{file}: {' '.join(str(refusal).splitlines())}", file=sys.stderr)
            status = 1
    return status


def _positions(places: Places, file: str) -> Iterator[tuple[int, AnyRuleSet, State]]:
    """The start and each step after it, as far as the file is sound."""
    found = duel_files.read(Path(file))
    if isinstance(found, Script):
        session = duel_files.begin_script(places, found)
        yield 0, session.rule_set, session.state
        for step in scripts.play(session, found):
            yield step, session.rule_set, session.state
        return
    session = replay.replay(found.header, found.records).session
    for step, entry in enumerate(session.history.head.since(session.history.start.parent)):
        if entry.state:
            yield step, session.rule_set, entry.state
    if found.damage:
        raise BadInput(found.damage)


def _fields(found: Odds) -> dict[str, object]:
    error = {} if found.exact else {"error": found.error}
    choices = {"choices": found.choices} if found.choices else {}
    return {"exact": found.exact, **error, "win": found.win, **choices}


def _table(title: str, rule_set: AnyRuleSet, state: State, found: Odds) -> str:
    sections = {"Chance to win": dict(found.win)}
    if (prompt := rule_set.waiting(state)) and prompt.who is not None and found.choices:
        labels = labels_of(rule_set, state, found.choices)
        ranked = sorted(found.choices, key=lambda move: -found.choices[move])
        heading = f"{state.names[prompt.who]}’s chance after each choice"
        sections[heading] = {f"{labels[move]} ({move})": found.choices[move] for move in ranked}
    width = max(len(name) for rows in sections.values() for name in rows)
    estimate = f"An estimate from playouts, within {found.error:.1%} either way 19 times in 20."
    lines = [title, f"Exact. {ASSUMPTION}" if found.exact else estimate]
    for heading, rows in sections.items():
        lines += ["", heading, *(f"  {name:<{width}}  {chance:7.2%}" for name, chance in rows.items())]
    return "\n".join(lines) + "\n"
