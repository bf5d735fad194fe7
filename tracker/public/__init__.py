"""What an audience may see of a duel. Every outlet, export and chat line draws from here alone.

Each public value is built anew from the fields that are allowed, so a field added later starts private.
"""

from tracker.duel.lines import Line
from tracker.public.audience import Audience
from tracker.public.scene import public_prompt, public_scene
from tracker.session.session import Session

__all__ = [
    "Audience",
    "public_line",
    "public_names",
    "public_portrait",
    "public_prompt",
    "public_scene",
    "public_title",
    "public_words",
]


def public_names(session: Session) -> tuple[str, ...]:
    return Audience(session).names


def public_title(session: Session) -> str:
    return Audience(session).title


def public_portrait(session: Session, who: int) -> str | None:
    return Audience(session).portrait(who)


def public_line(line: Line, session: Session) -> Line | None:
    """For many lines, make one `Audience` and ask it for each."""
    return Audience(session).line(line)


def public_words(words: str, session: Session) -> str:
    """For a refusal, or the name of an undo. Only the names in it are changed."""
    return Audience(session).words(words)
