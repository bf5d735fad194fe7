"""A step is painted in parts, and before anything that can wait. None of that may show, or lose a key."""

import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QStyle, QStyleOptionSlider

from tests.sessions import new_session, play_first_choices, reopened, sword_duel
from tracker.duel.prompts import Choice

MELEE = [{"name": f"Fighter {n}", "side": f"Side {n % 2}", "weapon": "sword"} for n in range(5)]


def type_ahead(keys):
    """The keys come faster than the window can paint."""
    QTest.keyClicks(QApplication.focusWidget(), keys)


@pytest.mark.parametrize(
    ("rules", "fighters"), [("storyteller", None), ("percentile", None), ("larp", None), ("larp", MELEE)]
)
def test_painting_only_what_changed_gives_the_same_picture_as_painting_it_all(app, rules, fighters):
    chance, window = random.Random(3), app.start(new_session(rules, fighters)).window
    for _ in range(25):
        moment = app.controller.moment
        legal = moment.prompt.legal if isinstance(moment.prompt, Choice) else ()
        keys = [card.key.lower() for card in moment.scene.cards if card.id in legal]
        app.press(chance.choice(["Ctrl+Z", "Right", *keys]))
        app.controller.duel.flush()
        app.settle().settle()
        on_screen, afresh = window.screen().grabWindow(window.winId()), window.grab()
        plain = QImage.Format.Format_RGB32
        assert on_screen.toImage().convertToFormat(plain) == afresh.toImage().convertToFormat(plain)


def test_a_step_is_not_called_saved_until_it_is_on_disk(app, qtbot):
    app.start(sword_duel())
    type_ahead("1")
    assert app.window.top_bar.saved.text() == "Saving"
    qtbot.waitUntil(lambda: app.window.top_bar.saved.text() == "Saved")
    assert reopened(app.controller.duel.path.read_text("utf-8")).session.state == app.session.state


@pytest.mark.parametrize("leave", ["close", "copy", "move"])
def test_a_step_that_has_not_been_painted_yet_is_kept(app, tmp_path, leave):
    duel = app.start(sword_duel()).controller.duel
    type_ahead("1a")
    path = duel.path if leave == "close" else tmp_path / "copy.duel"
    {"close": app.window.close, "copy": lambda: duel.save_copy(path), "move": lambda: duel.move(path)}[
        leave
    ]()
    assert reopened(path.read_text("utf-8")).session.undo_name == "Aldric’s attack"


def test_keys_that_are_typed_ahead_answer_the_question_of_the_moment(app):
    app.start(sword_duel())
    type_ahead("1f")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert app.session.undo_name == "Varga’s dodge"


def test_tab_that_is_typed_ahead_moves_among_the_new_cards(app):
    app.start(sword_duel())
    type_ahead("1")
    for key in (*[Qt.Key.Key_Tab] * 3, Qt.Key.Key_Return):
        QTest.keyClick(QApplication.focusWidget(), key)
    assert app.session.undo_name == "Aldric’s disarm"


@pytest.mark.parametrize(
    ("asked", "keys", "last_answer"), [(False, "", "Varga"), (True, "1", "Roll"), (False, "1y", "Export…")]
)
def test_tab_goes_from_the_answers_to_the_tools(app, asked, keys, last_answer):
    app.start(sword_duel(asked=asked)).press(*keys)
    app.find(last_answer, QAbstractButton, app.window.table.prompt)[0].setFocus()
    app.press("Tab")
    assert QApplication.focusWidget().accessibleName() == "Ruling…"


@pytest.mark.parametrize("theme", ["light", "high_contrast"])
def test_a_change_of_theme_leaves_nothing_in_the_old_colours(app, launch, theme):
    app.start(new_session("larp", MELEE)).press("1").controller.duel.flush()
    app.window.restyle(theme=theme)
    changed = app.settle().window.grab().toImage()
    assert launch().window.grab().toImage() == changed


def test_the_logs_handle_is_painted_where_the_pointer_finds_it(app):
    session = sword_duel()
    play_first_choices(session, 12)
    bar = app.start(session).window.table.log.verticalScrollBar()
    assert bar.maximum() > 0
    for value in (0, bar.maximum() // 3, bar.maximum()):
        bar.setValue(value)
        option = QStyleOptionSlider()
        bar.initStyleOption(option)
        found = bar.style().subControlRect(
            QStyle.ComplexControl.CC_ScrollBar, option, QStyle.SubControl.SC_ScrollBarSlider, bar
        )
        assert bar.handle().top() == pytest.approx(found.top(), abs=1)
        assert bar.handle().height() == pytest.approx(found.height(), abs=1)
