"""The commands that act on the duel in hand."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from tracker.duel.prompts import Choice, Roll
from tracker.session import new_duels
from tracker.session.session import Session
from ui.commands import Command
from ui.widgets import file_dialogs

if TYPE_CHECKING:
    from ui.shell.window import MainWindow


def playing(window: "MainWindow") -> Iterator[Command]:
    controller = window.controller

    def play(
        name: str,
        label: str,
        run: Callable[[], object],
        *keys: str,
        when: Callable[[], object] = lambda: True,
    ) -> Command:
        return Command(name, label, "Play", run, keys, lambda: window.at_table, when)

    def can_join() -> bool:
        moment = controller.moment
        return bool(moment.prompt) and len(moment.names) < controller.session.rule_set.most_fighters

    def copy_announcement() -> None:
        from tracker.exporters.announcement import announcement

        line = announcement(controller.session)
        QGuiApplication.clipboard().setText(line)
        window.table.prompt.say(f"Copied: {line}")

    yield play(
        "undo",
        "Undo",
        partial(controller.change, Session.undo),
        "Ctrl+Z",
        when=lambda: controller.session.history.done,
    )
    yield play(
        "redo",
        "Redo",
        partial(controller.change, Session.redo),
        "Ctrl+Shift+Z",
        "Ctrl+Y",
        when=lambda: controller.session.history.undone,
    )
    yield play("ruling", "Ruling…", lambda: window.table.rule_on(controller.moment.asked), "U")
    yield play("narrate", "Narrate", lambda: window.sheets.narration(), "/")
    yield play(
        "improvise",
        "Improvise",
        lambda: window.sheets.improvised_move(),
        "!",
        when=lambda: controller.moment.scene.improvise,
    )
    yield play("join", "Newcomer", lambda: window.sheets.newcomer(), "J", when=can_join)
    yield play("free_roll", "Free roll…", lambda: window.sheets.free_roll(), "Ctrl+F")
    yield play("correct", "Correct a past step…", lambda: window.table.correct(), "Ctrl+E")
    yield play("abandoned", "Bring back abandoned steps…", lambda: window.sheets.abandoned_steps(), "Ctrl+B")
    yield play("dice", "Real dice", lambda: window.sheets.real_dice(), "Ctrl+D")
    yield play("announce", "Copy the last round for chat", copy_announcement, "F2", "Ctrl+C")


def this_duel(window: "MainWindow") -> Iterator[Command]:
    controller, group = window.controller, "This duel"

    def save_copy() -> None:
        if path := file_dialogs.to_save(window, "Save a copy", controller.file_name(controller.duel)):
            controller.attempt(lambda: controller.duel.save_copy(path), f"A copy is in {path}.")

    def is_over() -> bool:
        return window.at_table and controller.moment.prompt is None

    def at_table() -> bool:
        return window.at_table

    # These keys are on no card, so a key meant for one more blow cannot start another duel.
    yield Command(
        "rematch",
        "Rematch",
        group,
        lambda: controller.start(lambda: new_duels.rematch(controller.session)),
        ("1",),
        is_over,
    )
    yield Command("next", "Next duel…", group, lambda: window.sheets.next_duel(), ("2",), is_over)
    yield Command("export", "Export…", group, lambda: window.sheets.export(), ("Ctrl+P",), at_table)
    yield Command("save_copy", "Save a copy…", group, save_copy, ("Ctrl+Shift+S",), at_table)


def practice(window: "MainWindow") -> Iterator[Command]:
    controller, analysis = window.controller, window.analysis

    def command(
        name: str,
        label: str,
        run: Callable[[], object],
        key: str,
        offered: Callable[[], object] = lambda: True,
    ) -> Command:
        return Command(name, label, "Practice", run, (key,), lambda: window.at_table, offered)

    def give_hint() -> None:
        from tracker.odds import coach

        session = controller.session
        if analysis.odds is None:
            window.table.prompt.say("The odds are still being worked out. Ask again in a moment.")
            return
        hint = coach.hint(session.rule_set, session.state, analysis.odds)
        window.table.prompt.picker.highlight(hint.choice)
        window.table.prompt.say(hint.text)

    def can_hint() -> bool:
        moment = controller.moment
        choosing = isinstance(moment.prompt, Choice) and moment.asked is not None
        return (
            choosing
            and analysis.shown
            and not (controller.safe_to_show or controller.session.computer_is_asked)
        )

    def computer_waits() -> bool:
        return controller.session.computer_is_asked and not controller.session.automatic

    def toggle_odds() -> None:
        analysis.toggle()
        controller.refresh()

    yield command("odds", "Show or hide the chance to win", toggle_odds, "F4")
    yield command("hint", "Hint", give_hint, "F3", can_hint)
    yield command(
        "spread",
        "The chances of this roll",
        lambda: window.sheets.distribution(),
        "%",
        lambda: isinstance(controller.moment.prompt, Roll),
    )
    yield command("players", "Hand fighters to the computer…", lambda: window.sheets.players(), "Ctrl+J")
    yield command(
        "play_on", "Computer, play on", partial(controller.change, Session.play_on), ".", computer_waits
    )
    yield command("review", "Review", lambda: window.sheets.review(), "Ctrl+G")
    yield Command("drills", "Drills", "Practice", lambda: window.drills.set_next())
