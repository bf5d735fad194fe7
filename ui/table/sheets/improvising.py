"""What the rules did not foresee: a move made up on the spot, and a roll outside the duel's flow."""

from tracker.duel.errors import BadInput
from tracker.duel.forms import form_of
from tracker.duel.limits import LONGEST_NAME
from tracker.duel.steps import FreeRoll, Improvise
from tracker.duel.typed_dice import read_dice
from tracker.duel.validation import check
from tracker.session.records import Source
from ui.models.controller import Controller
from ui.widgets.fields import Chooser, named, text_field
from ui.widgets.form import FormView
from ui.widgets.layout import column, row
from ui.widgets.plain import Label
from ui.widgets.sheet import Sheet


class ImprovisedMoveSheet(Sheet):
    def __init__(self, controller: Controller, who: int) -> None:
        super().__init__(f"{controller.moment.names[who]} improvises", "Play it")
        self._controller, self._who = controller, who
        form = controller.moment.scene.improvise
        self._move = FormView(form, 2)
        self.lay_out(column(self._move, None), self._move.field(form[0].key))

    def submit(self) -> bool:
        return self._controller.act(Improvise(self._who, self._move.values()))


class FreeRollSheet(Sheet):
    def __init__(self, controller: Controller) -> None:
        super().__init__("Free roll", "Roll")
        self._controller = controller
        self._who = named(Chooser(enumerate(controller.moment.names)), "Fighter")
        self._who.choose(controller.moment.asked)
        self._purpose = text_field("Purpose", "What for, such as “leaps the rail”", LONGEST_NAME)
        self._numbers = FormView(form_of(controller.session.rule_set.free_roll_model))
        self._faces = text_field("Dice that came up", "Type what came up, or leave it to be rolled")
        note = Label("It goes in the log, and changes nothing in the duel.", "muted")
        self.lay_out(
            column(note, row(self._who, self._purpose), self._numbers, self._faces, None, gap=12),
            self._purpose,
        )

    def submit(self) -> bool:
        session, who, numbers = self._controller.session, self._who.value(), self._numbers.values()
        roll = session.rule_set.free_roll(who, check(session.rule_set.free_roll_model, numbers))
        typed = self._faces.text().strip()
        throw = read_dice(typed, roll.dice, roll.sides).throw(roll) if typed else session.throw(roll)
        if throw.faces is None:
            raise BadInput("A free roll takes the faces of its dice.")
        step = FreeRoll(who, numbers, throw.faces, self._purpose.text().strip())
        return self._controller.act(step, Source.TYPED if typed else Source.ROLLER)
