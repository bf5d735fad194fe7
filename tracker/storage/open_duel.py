"""A session and the file that it is being saved to."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from tracker import reading
from tracker.duel.errors import BadInput, Refusal
from tracker.duel.limits import LARGEST_FILE, MIB, MOST_PLAYED_BYTES, MOST_PLAYED_RECORDS, check_size
from tracker.script import Script
from tracker.session import replay
from tracker.session.session import Session
from tracker.storage import duel_files, session_file
from tracker.storage.atomic import write_chosen
from tracker.storage.journal import Journal, SaveStatus
from tracker.storage.lock import InUse, Lock, is_held, lock_if_free
from tracker.storage.places import Places, unused

MANY_OBJECTS = 100_000
FULL = f"This duel is at the limit of {MOST_PLAYED_RECORDS:,} steps or {MOST_PLAYED_BYTES // MIB} MiB."


class OpenDuel:
    def __init__(self, places: Places, session: Session, journal: Journal, lock: Lock | None) -> None:
        """Without the lock, the duel is read-only."""
        self.session = session
        self.journal = journal
        self.notices: tuple[str, ...] = ()
        """What the user should know about how the file was found."""
        self._places, self._lock = places, lock

    @classmethod
    def create(cls, places: Places, session: Session) -> Self:
        content = b"".join(map(session_file.encode, (session.header, *session.take_records())))
        check_size(len(content), LARGEST_FILE, "a duel")
        return cls._in_a_new_file(places, session, content)

    @classmethod
    def _in_a_new_file(cls, places: Places, session: Session, content: bytes) -> Self:
        path = places.new_session_file(session.header)
        return cls(places, session, Journal(places, path, content, 0), lock_if_free(places.lock_for(path)))

    @classmethod
    def open(cls, places: Places, path: Path) -> Self:
        """A script becomes a new session. A file that is refused is left as it was."""
        try:
            with _no_garbage_collection():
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
        if is_held(places.lock_for(path)):
            # Its last line may be half written.
            duel = cls(
                places, replayed.session, Journal(places, path, found.trusted, len(found.trusted)), None
            )
        elif found.damage or not session_file.is_utf8(content):
            # Nothing can be appended to damaged or re-encoded text, and the original is never rewritten.
            duel = cls._in_a_new_file(places, replayed.session, found.trusted)
            cause = found.damage or "It is not in UTF-8."
            kept = f"It is left as it is, and what could be read is now in {duel.path.name}."
            notices.append(f"{path.name}: {cause} {kept}")
        else:
            lock = lock_if_free(places.lock_for(path))
            written = len(on_disk if lock else content)
            duel = cls(places, replayed.session, Journal(places, path, content, written), lock)
        duel.notices = tuple(notices)
        return duel

    @property
    def path(self) -> Path:
        return self.journal.path

    @property
    def read_only(self) -> bool:
        return self._lock is None

    def check_playable(self) -> None:
        if self.read_only:
            raise InUse
        if self.session.last_number >= MOST_PLAYED_RECORDS or self.journal.size >= MOST_PLAYED_BYTES:
            raise Refusal(FULL)

    @property
    def ticking(self) -> bool:
        return bool(self.session.clocks) and not (self.session.paused or self.read_only)

    def save(self) -> None:
        """Hand the session's new records to the writer."""
        if not self.read_only and (lines := b"".join(map(session_file.encode, self.session.take_records()))):
            self.journal.append(lines if self.journal.ends_a_line else b"\n" + lines)

    @property
    def status(self) -> SaveStatus:
        status = self.journal.status
        return replace(status, saved=False) if self.session.has_records and not self.read_only else status

    def flush(self) -> SaveStatus:
        """Save now, and wait to see how it went."""
        self.save()
        return self.journal.flush()

    def save_copy(self, path: Path) -> None:
        self._lock_for_a_copy(path).release()

    def move(self, path: Path) -> None:
        """Go on saving in another file, when this one cannot be written or is in use."""
        lock, old = self._lock_for_a_copy(path), self.journal
        old.close()
        self.journal = Journal(self._places, Path(os.path.realpath(path)), old.content, old.size)
        self.journal.on_status = old.on_status
        if self._lock:
            self._lock.release()
            with suppress(OSError):
                self._places.recovery_for(old.path).unlink()
        self._lock = lock

    def close(self) -> SaveStatus:
        if self.ticking:
            self.session.record_clock()
        self.save()
        status = self.journal.close()
        if self._lock:
            self._lock.release()
        return status

    def _lock_for_a_copy(self, path: Path) -> Lock:
        real = Path(os.path.realpath(path))
        if real == self.path:
            raise BadInput("That is this duel’s own file. Choose another name for the copy.")
        if (lock := lock_if_free(self._places.lock_for(real))) is None:
            raise BadInput(f"{path.name} is open in Caught Steel. Choose another name for the copy.")
        self.save()
        try:
            write_chosen(path, self.journal.content)
        except BadInput:
            lock.release()
            raise
        return lock


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """A replay makes much that stays and no cycles, so the collector's passes would only slow it, or play."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if gc.get_count()[0] > MANY_OBJECTS:
            gc.freeze()
        if was_on:
            gc.enable()


def _with_recovered_steps(places: Places, path: Path) -> tuple[bytes, bytes, list[str]]:
    """What the file holds, what it should hold, and what to tell the user about the difference."""
    recovery = places.recovery_for(path)
    # Unlike pathlib's, this `isfile` does not raise on a folder that is closed to us.
    if not os.path.isfile(recovery) or is_held(places.lock_for(path)):  # noqa: PTH113
        content = reading.read_bytes(path)
        return content, content, []
    recovered = reading.read_bytes(recovery)
    on_disk = reading.read_bytes(path) if os.path.isfile(path) else b""  # noqa: PTH113
    if on_disk.startswith(recovered):
        return on_disk, on_disk, []
    if recovered.startswith(on_disk):
        return on_disk, recovered, ["Steps that could not be saved last time have been recovered."]
    # It must lose its name, or the next save would remove it.
    for folder in (places.sessions, recovery.parent):
        with suppress(OSError):
            folder.mkdir(exist_ok=True)
            recovery = recovery.replace(unused(folder / f"{path.stem}-recovered{recovery.suffix}"))
            break
    return on_disk, on_disk, [f"Another program changed this file. Steps that it lacks are in {recovery}."]


def _as_sentence(refusal: Refusal) -> str:
    message = str(refusal)
    return f"At {message}" if message.startswith("step ") else message
