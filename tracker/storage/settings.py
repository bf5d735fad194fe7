"""What the program remembers from one launch to the next."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from tracker.duel.validation import Label, Model

MOST_RECENT = 12
SMALLEST_TEXT, LARGEST_TEXT = 80, 200


class Recent(Model):
    path: Path
    title: Label
    detail: str = ""


class Settings(Model):
    format: Literal[1] = 1
    recent: tuple[Recent, ...] = ()
    """The latest first. It is where the next launch resumes."""
    ticking: tuple[Path, ...] = ()
    """Other duels whose clocks are still running."""
    geometry: str = ""
    safe_to_show: bool = False
    theme: Literal["dark", "light", "high_contrast"] = "dark"
    text_size: int = Field(100, ge=SMALLEST_TEXT, le=LARGEST_TEXT)
    """In percent."""

    def recent_with(self, latest: Recent) -> tuple[Recent, ...]:
        return (latest, *(each for each in self.recent if each.path != latest.path))[:MOST_RECENT]
