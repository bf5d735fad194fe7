"""Writes a whole file, so that a crash leaves the old one or the new and never a part."""

import os
from pathlib import Path

from tracker import reading
from tracker.duel.errors import BadInput


def write_whole(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        draft.unlink(missing_ok=True)
        raise


def write_own(path: Path, content: bytes) -> None:
    """For files in the program's own folders, which are made as they are needed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, content)


def write_chosen(path: Path, content: bytes) -> None:
    """For a file that the user has named. A failure is theirs to hear of."""
    try:
        write_whole(path, content)
    except OSError as error:
        raise BadInput(f"{path.name} cannot be written: {reading.reason(error)}.") from error
