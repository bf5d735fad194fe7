"""`caughtsteel export`: writes a duel to standard output."""

import sys
from pathlib import Path

from tracker.duel.errors import BadInput, Refusal
from tracker.exporters.formats import FORMATS
from tracker.script import Script
from tracker.session import replay
from tracker.session.session import Session
from tracker.storage import duel_files
from tracker.storage.places import Places


def export(places: Places, file: str, format_name: str, for_storyteller: bool) -> int:
    try:
        text = FORMATS[format_name].write(_session(places, file), for_storyteller=for_storyteller)
    except Refusal as refusal:
        print(f"{file}: {refusal}", file=sys.stderr)
        return 1
    sys.stdout.write(text)
    return 0


def _session(places: Places, file: str) -> Session:
    found = duel_files.read(Path(file))
    if isinstance(found, Script):
        return duel_files.play_script(places, found)
    if found.damage:
        raise BadInput(f"{found.damage} Open the file in the window to keep what comes before that.")
    replayed = replay.replay(found.header, found.records)
    if replayed.restarted:
        print(f"{file}: {replay.RULES_CHANGED}", file=sys.stderr)
    return replayed.session
