"""`caughtsteel export`: writes a duel to standard output."""

import sys
from pathlib import Path

from tracker.commands.replaying import for_each
from tracker.duel.errors import BadInput
from tracker.exporters.formats import FORMATS
from tracker.script import Script
from tracker.session import replay, scripts
from tracker.session.session import Session
from tracker.storage import duel_files
from tracker.storage.places import Places


def export(places: Places, file: str, format_name: str, for_storyteller: bool) -> int:
    def write(file: str) -> None:
        sys.stdout.write(FORMATS[format_name].write(_session(places, file), for_storyteller=for_storyteller))

    return for_each([file], write)


def _session(places: Places, file: str) -> Session:
    found = duel_files.read(Path(file))
    if isinstance(found, Script):
        session = duel_files.begin_script(places, found)
        for _ in scripts.play(session, found):
            # Nothing is saved, and the export needs the memory that the records would take.
            session.take_records()
        return session
    if found.damage:
        raise BadInput(f"{found.damage} Open the file in the window to keep what comes before that.")
    replayed = replay.replay(found.header, found.records)
    if replayed.restarted:
        print(f"{file}: {replay.RULES_CHANGED}", file=sys.stderr)
    return replayed.session
