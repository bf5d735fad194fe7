"""`caughtsteel run`: replays scripts and session files."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from tracker import script
from tracker.duel.errors import BadInput, Refusal
from tracker.duel.fit import expected
from tracker.duel.lines import DiceRow, Heading
from tracker.duel.text import capital, plain
from tracker.exporters.text import line_text, working
from tracker.script import Script
from tracker.session import replay, scripts
from tracker.session.history import Entry
from tracker.session.session import Session
from tracker.storage import duel_files
from tracker.storage.places import Places


def run(places: Places, files: Sequence[str], as_json: bool) -> int:
    status = 0
    for file in files:
        try:
            (_print_positions if as_json else _print_log)(file, _played(places, file))
        except Refusal as refusal:
            sys.stdout.flush()
            print(f"{file}: {' '.join(str(refusal).splitlines())}", file=sys.stderr)
            status = 1
    return status


def _played(places: Places, file: str) -> Iterator[tuple[Session, Entry]]:
    """The start and each step after it, as far as the file is sound."""
    found = duel_files.read(Path(file))
    if isinstance(found, Script):
        session = duel_files.begin_script(places, found)
        yield session, session.history.head
        for _ in scripts.play(session, found):
            yield session, session.history.head
        return
    session = replay.replay(found.header, found.records).session
    for entry in session.history.head.since(None):
        yield session, entry
    if found.damage:
        raise BadInput(found.damage)


def _print_positions(file: str, played: Iterator[tuple[Session, Entry]]) -> None:
    start = None
    for session, entry in played:
        start = start or session.history.start
        # Before a restart there is history, but no position that today's rules could give.
        if entry.state and entry.depth >= start.depth:
            position = script.position(session.rule_set, entry.state)
            print(json.dumps({"file": file, "step": entry.depth - start.depth, **position}))


def _print_log(file: str, played: Iterator[tuple[Session, Entry]]) -> None:
    for session, entry in played:
        if entry.parent is None:
            _say(f"{session.header.title} ({session.rule_set.title}, {file})")
        for line in entry.lines:
            text = line_text(line, session.state.names)
            if isinstance(line, DiceRow):
                text += f"  [{'; '.join(working(line))}]"
            _say(f"\n{text}" if isinstance(line, Heading) else f"  {text}")
    _say(f"\n{_standing(session)}\n")


def _standing(session: Session) -> str:
    names = session.state.names
    if session.prompt:
        return f"{capital(expected(session.prompt, names))}."
    scene = session.rule_set.scene(session.state)
    return " ".join([f"{plain(scene.question, names)}.", *(plain(text, names) for text in scene.epilogue)])


def _say(text: str) -> None:
    """Narration is the user's own text, and must not reach the terminal as control codes."""
    print(re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text))
