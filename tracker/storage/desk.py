"""The duels that are open, and the settings that say which to resume."""

import os
from pathlib import Path

from tracker.duel.errors import Refusal
from tracker.session.session import Session
from tracker.storage.document import Document
from tracker.storage.library import Library
from tracker.storage.open_duel import OpenDuel
from tracker.storage.places import Places
from tracker.storage.roster import Roster
from tracker.storage.settings import Recent, Settings


class Desk:
    def __init__(self, places: Places) -> None:
        self.places = places
        self.roster = Roster(places)
        self.library = Library(places)
        self.current: OpenDuel | None = None
        self.duels: list[OpenDuel] = []
        """The current duel, and any other that still has a clock running or steps to save."""
        self._notices: list[str] = []
        self._settings_file = Document(places.settings, Settings)
        try:
            self.settings = self._settings_file.load() if self._settings_file.exists else Settings()
        except Refusal as refusal:
            self.settings = Settings()
            self._notices.append(f"{refusal} The usual settings are in use.")

    def take_notices(self) -> list[str]:
        """What has come up that the user should be told."""
        taken, self._notices = self._notices, []
        return taken

    def resume(self, path: Path | None = None) -> None:
        """Open the duels whose clocks were running, then `path` or the duel last played."""
        last = [path] if path else [recent.path for recent in self.settings.recent[:1]]
        openings = [(self._find_or_open, each) for each in self.settings.ticking if each not in last]
        for open_duel, each in (*openings, *((self.open, each) for each in last)):
            try:
                open_duel(each)
            except Refusal as refusal:
                self._notices.append(str(refusal))

    def open(self, path: Path) -> None:
        self._bring_forward(self._find_or_open(path))

    def start(self, session: Session) -> None:
        self.duels.append(OpenDuel.create(self.places, session))
        self._bring_forward(self.duels[-1])

    def move(self, duel: OpenDuel, path: Path) -> None:
        old = duel.path
        duel.move(path)
        self.forget(old)
        self._bring_forward(duel)

    def delete(self, path: Path) -> None:
        for duel in [duel for duel in self.duels if duel.path == path]:
            if not duel.journal.flush().saved:
                raise Refusal("That duel has steps that are not saved yet, so it cannot be deleted.")
            duel.close()
            self.duels.remove(duel)
            self.current = None if duel is self.current else self.current
        self.library.delete(path)
        self.forget(path)

    def unread(self) -> list[Path]:
        """Bring the library up to date with the open duels, and list the files that it has yet to read."""
        for duel in self.duels:
            if duel.journal.flush().saved:
                self.library.read(duel.path, duel.session)
        return self.library.unread(recent.path for recent in self.settings.recent)

    def forget(self, path: Path) -> None:
        self.remember(recent=tuple(each for each in self.settings.recent if each.path != path))

    def remember(self, **changes: object) -> None:
        settings = self.settings.model_copy(update=changes)
        if settings != self.settings:
            self.settings = settings
            try:
                self._settings_file.save(settings)
            except Refusal as refusal:
                self._notices.append(str(refusal))

    def tidy(self) -> None:
        """Close the duels that no longer need to be open, and note those that must be reopened."""
        for duel in self.duels[:]:
            if duel is not self.current and not duel.session.clocks and duel.journal.status.saved:
                duel.close()
                self.duels.remove(duel)
        self.remember(ticking=tuple(duel.path for duel in self.duels if duel.session.clocks))

    def would_lose_steps(self) -> bool:
        """Whether closing now would lose steps, because neither their file nor a recovery file has them."""
        statuses = [duel.journal.flush() for duel in self.duels]
        return any(not (status.saved or status.in_recovery) for status in statuses)

    def close(self) -> None:
        for duel in self.duels:
            duel.close()
        self.library.save()
        self.duels.clear()
        self.current = None

    def _find_or_open(self, path: Path) -> OpenDuel:
        real = Path(os.path.realpath(path))
        duel = next((duel for duel in self.duels if duel.path == real), None)
        if duel is None:
            duel = OpenDuel.open(self.places, path)
            self.duels.append(duel)
            self._notices += duel.notices
        return duel

    def _bring_forward(self, duel: OpenDuel) -> None:
        self.current = duel
        header, names = duel.session.header, ", ".join(duel.session.state.names)
        detail = f"{header.created.astimezone():%d %b %Y, %H:%M} · {duel.session.rule_set.title} · {names}"
        self.remember(
            recent=self.settings.recent_with(Recent(path=duel.path, title=header.title, detail=detail))
        )
        self.tidy()
