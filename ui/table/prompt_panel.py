"""The one question that the duel is asking, and the means to answer it."""

from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from tracker.duel.prompts import Choice, Roll
from tracker.duel.scene import Offer
from tracker.duel.steps import Adjust, Choose
from tracker.duel.text import capital
from ui.commands import Commands
from ui.models.controller import Controller
from ui.table.offers import Offers
from ui.table.picker import Picker
from ui.table.stages import Stages
from ui.theme.look import Type, colours, dress_controls, px
from ui.widgets.layout import Surface, column, controls_in, holder, opaque, row, scrolling, show_if
from ui.widgets.prose import ProseLabel, Run, runs_of

if TYPE_CHECKING:
    from ui.table.dice_entry import DiceEntry
    from ui.table.ending import Ending

# The room for the question and the footer, and the least that is kept between them for the answers.
FRAME, ANSWERS, ENDING = 118, 150, 200
# The keys that lower and raise the first number of a roll, then the second.
ADJUSTING_KEYS = (("-", "+"), ("[", "]"))
THINKING = "The computer is choosing."


class PromptPanel(Surface):
    def __init__(
        self, controller: Controller, commands: Commands, is_command: Callable[[QKeyEvent], bool]
    ) -> None:
        super().__init__()
        self._controller, self._commands = controller, commands
        self._is_command = is_command
        self._room: float = ANSWERS
        self._fitted_to = 0
        self._stages = Stages()
        self.question = ProseLabel(Type.QUESTION, 38)
        self.picker = Picker()
        self.message = ProseLabel(Type.SMALL, 26)
        self._note = ProseLabel(Type.BODY, 28, Qt.AlignmentFlag.AlignRight)
        self._offers = Offers(controller.act)
        self.offers: tuple[Offer, ...] = ()
        """What the keys and buttons under the question do just now."""

        self._cards = scrolling(self.picker)
        self._answers = QStackedWidget()
        self._answers.addWidget(self._cards)
        self._asking = holder(column(self._stages, self.question, self._answers, gap=2, grow=self._answers))
        self._pages = QStackedWidget()
        self._pages.addWidget(self._asking)
        self._occasional = {
            name: commands.button(name) for name in ("improvise", "join", "dice", "hint", "play_on")
        }
        tools = (commands.button("ruling"), commands.button("narrate"), *self._occasional.values())
        self._first_tool = tools[0]
        footer = row(*tools, self._offers, self._note, gap=6, grow=self._note)
        layout = column(self._pages, self.message, footer, gap=0, grow=self._pages)
        layout.setContentsMargins(14, 12, 14, 10)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        opaque(self._stages, self.question, self.message, self._note)

        controller.opened.connect(self._begin)
        self.picker.room_needed.connect(self._make_room_for_cards)
        self.picker.rewrapped.connect(self._fit_afresh)
        self.picker.picked.connect(self.pick)
        self.picker.highlight_moved.connect(lambda: self.say(self.picker.describe_highlighted()))

    @cached_property
    def entry(self) -> "DiceEntry":
        from ui.table.dice_entry import DiceEntry

        dress_controls()
        entry = DiceEntry(self._controller, self._is_command)
        entry.progressed.connect(self.say)
        self._add_answers(self._answers, entry)
        return entry

    @cached_property
    def ending(self) -> "Ending":
        from ui.table.ending import Ending

        names = ("rematch", "next", "review", "export")
        ending = Ending([self._commands.button(name, primary=name == "rematch") for name in names])
        self._add_answers(self._pages, ending)
        return ending

    def _add_answers(self, stack: QStackedWidget, answers: QWidget) -> None:
        """They are made when first wanted, and Tab must still reach them just before the tools."""
        stack.addWidget(answers)
        for control, following in pairwise([self._first_tool, *controls_in(answers), self._first_tool]):
            QWidget.setTabOrder(control, following)

    def sizeHint(self) -> QSize:
        return QSize(px(500), px(FRAME + self._room) + 26)

    def show_moment(self) -> None:
        moment, session = self._controller.moment, self._controller.session
        scene, prompt = moment.scene, moment.prompt
        self._stages.show_value((scene.stages, scene.stage))
        self.question.show_runs(runs_of(scene.question, moment.names, moment.tints))
        self._note.show_runs(runs_of(scene.note, moment.names, moment.tints, colours().muted))
        self.offers = (*(self._adjustments() if isinstance(prompt, Roll) else ()), *scene.offers)
        self._offers.show_offers(self.offers)
        for name, button in self._occasional.items():
            show_if(button, bool(self._commands.all[name].offered()) and isinstance(prompt, Choice))
        self._pages.setCurrentWidget(self._asking if prompt else self.ending)
        if isinstance(prompt, Roll):
            self._answers.setCurrentWidget(self.entry)
            self.entry.show_roll(prompt)
            return
        if "entry" in vars(self):
            self.entry.forget()
        if isinstance(prompt, Choice):
            self._answers.setCurrentWidget(self._cards)
            self.picker.show_choice(moment, prompt)
            self._make_room_for_cards()
            thinking = session.automatic and session.computer_is_asked
            self.say(THINKING if thinking else self.picker.describe_highlighted())
        else:
            self._make_room(ENDING)
            self.ending.show_ending(moment, session)
            self.say("")

    def take_focus(self) -> None:
        prompt = self._controller.moment.prompt
        if isinstance(prompt, Choice):
            self.picker.take_focus()
        else:
            (self.entry.field if prompt else self.ending).setFocus()

    def pick(self, choice: str) -> None:
        """A barred move is sent like any other, so the reason shown is the engine's own."""
        session = self._controller.session
        if session.automatic and session.computer_is_asked:
            self.say(THINKING)
        else:
            self._controller.act(Choose(self._controller.moment.asked, choice))

    def say(self, text: str) -> None:
        self.message.show_runs((Run(text, colours().muted),))

    def complain(self, text: str) -> None:
        self.message.show_runs((Run(text, colours().harm, strong=True),))

    def _make_room(self, room: float) -> None:
        """Within a duel the panel only grows, so that the log does not jump about from step to step."""
        if room > self._room:
            self._room = room
            self.updateGeometry()

    def _make_room_for_cards(self) -> None:
        self._make_room(self.picker.minimumHeight() * 100 / px(100))

    def _begin(self) -> None:
        self._room = 0
        self._make_room(ANSWERS)

    def _fit_afresh(self) -> None:
        """Not for a scroll bar that comes or goes, since that could bring it back."""
        if self._fitted_to == self.width():
            return
        self._fitted_to = self.width()
        self._begin()
        self._make_room(0 if self._pages.currentWidget() is self._asking else ENDING)
        self._make_room_for_cards()

    def _adjustments(self) -> list[Offer]:
        numbers = self._controller.session.rule_set.adjustable
        return [
            Offer(f"{capital(number)} {sign}", key, Adjust({number: amount}), "A ruling on this roll.")
            for number, keys in zip(numbers, ADJUSTING_KEYS, strict=False)
            for key, sign, amount in zip(keys, "−+", (-1, 1), strict=True)
        ]
