"""What an export tells, whatever its format."""

import re
from dataclasses import dataclass, replace

from tracker.duel.lines import DiceRow, Line, Sentence, Tone
from tracker.duel.text import Text
from tracker.session.session import Session


@dataclass(frozen=True, slots=True)
class Transcript:
    title: str
    game: str
    names: tuple[str, ...]
    lines: tuple[Line, ...]
    closing: tuple[Text, ...]


def transcript(session: Session, *, for_storyteller: bool) -> Transcript:
    rule_set, scene = session.rule_set, session.rule_set.scene(session.state)
    lines = [line for entry in session.history.head.since(None) for line in entry.lines]
    if not for_storyteller:
        lines = [public for line in lines if (public := _for_players(line))]
    closing = (
        (("The duel goes on. ", *scene.score),)
        if session.prompt
        else ((*scene.question, "."), *scene.epilogue)
    )
    return Transcript(
        session.header.title,
        f"{rule_set.title} ({rule_set.dice_name})",
        session.state.names,
        tuple(lines),
        closing,
    )


def _for_players(line: Line) -> Line | None:
    """Players see no reason for a ruling, no private narration, and no sum, since sums are made of traits."""
    if isinstance(line, DiceRow):
        return replace(line, sums=())
    if isinstance(line, Sentence):
        return None if line.tone is Tone.ASIDE else replace(line, why="")
    return line


def inert(text: str) -> str:
    """One line that calls nobody and links nowhere when it is pasted into a chat, yet reads the same."""
    text = re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", text)
    return re.sub(r"(@|#(?=\w)|:(?=//)|\bwww(?=\.))", "\\1\u200b", text, flags=re.IGNORECASE)
