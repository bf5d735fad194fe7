"""A session and the file that it is being saved to."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Self

from tracker import reading
from tracker.duel.errors import BadInput, Refusal
from tracker.script import Script
from tracker.session import replay
from tracker.session.session import Session
from tracker.storage import duel_files, session_file
from tracker.storage.atomic import write_chosen, write_own
from tracker.storage.journal import Journal, SaveStatus
from tracker.storage.places import Places, unused


class OpenDuel:
    def __init__(
        self, places: Places, session: Session, journal: Journal, notices: tuple[str, ...] = ()
    ) -> None:
        self.session = session
        self.journal = journal
        self.notices = notices
        """What the user should know about how the file was found."""
        self._places = places

    @classmethod
    def create(cls, places: Places, session: Session) -> Self:
        content = b"".join(map(session_file.encode, (session.header, *session.take_records())))
        return cls(places, session, Journal(places, places.new_session_file(session.header), content, 0))

    @classmethod
    def open(cls, places: Places, path: Path) -> Self:
        """A script becomes a new session. A file that is refused is left as it was."""
        try:
            return cls._open(places, Path(os.path.realpath(path)))
        except Refusal as refusal:
            raise BadInput(f"{path.name or path} cannot be opened. {_as_sentence(refusal)}") from refusal

    @classmethod
    def _open(cls, places: Places, path: Path) -> Self:
        on_disk, content, notices = _with_recovered_steps(places, path)
        found = duel_files.interpret(path, content)
        if isinstance(found, Script):
            return cls.create(places, duel_files.play_script(places, found))
        replayed = replay.replay(found.header, found.records)
        notices += [replay.RULES_CHANGED] * replayed.restarted
        if found.damage or not session_file.is_session(content.decode("utf-8-sig", errors="replace")):
            # Nothing can be appended to damaged or re-encoded text, and the original is never rewritten.
            copy = places.new_session_file(found.header)
            cause = found.damage or "It is not in UTF-8."
            notices.append(
                f"{path.name}: {cause} It is left as it is, and what could be read is now in {copy.name}."
            )
            path, content, on_disk = copy, found.trusted, b""
        return cls(places, replayed.session, Journal(places, path, content, len(on_disk)), tuple(notices))

    @property
    def path(self) -> Path:
        return self.journal.path

    def save(self) -> None:
        """Hand the session's new records to the writer."""
        if lines := b"".join(map(session_file.encode, self.session.take_records())):
            self.journal.append(lines if self.journal.ends_a_line else b"\n" + lines)

    def save_copy(self, path: Path) -> None:
        if Path(os.path.realpath(path)) == self.path:
            raise BadInput("That is this duel’s own file. Choose another name for the copy.")
        write_chosen(path, self.journal.content)

    def move(self, path: Path) -> None:
        """Go on saving in another file, when this one cannot be written."""
        self.save_copy(path)
        old, content = self.journal, self.journal.content
        old.close()
        self.journal = Journal(self._places, Path(os.path.realpath(path)), content, len(content))
        self.journal.on_status = old.on_status
        with suppress(OSError):
            self._places.recovery_for(old.path).unlink()

    def close(self) -> SaveStatus:
        if self.session.clocks and not self.session.paused:
            self.session.record_clock()
            self.save()
        return self.journal.close()


def _with_recovered_steps(places: Places, path: Path) -> tuple[bytes, bytes, list[str]]:
    """What the file holds, what it should hold, and what to tell the user about the difference."""
    recovery = places.recovery_for(path)
    if not os.path.isfile(recovery):  # noqa: PTH113 - this one does not raise on a folder that is closed to us
        content = reading.read_bytes(path)
        return content, content, []
    recovered = reading.read_bytes(recovery)
    on_disk = reading.read_bytes(path) if os.path.isfile(path) else b""  # noqa: PTH113
    if on_disk.startswith(recovered):
        return on_disk, on_disk, []
    if recovered.startswith(on_disk):
        return on_disk, recovered, ["Steps that could not be saved last time have been recovered."]
    kept = unused(places.sessions / f"{path.stem}-recovered{recovery.suffix}")
    with suppress(OSError):
        write_own(kept, recovered)
        recovery = recovery.replace(kept)
    return on_disk, on_disk, [f"Another program changed this file. Steps that it lacks are in {recovery}."]


def _as_sentence(refusal: Refusal) -> str:
    message = str(refusal)
    return f"At {message}" if message.startswith("step ") else message
