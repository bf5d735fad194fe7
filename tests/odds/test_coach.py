import random
from datetime import UTC, datetime, timedelta

import pytest

from tests.odds.positions import ALDRIC, VARGA
from tests.sessions import act, as_text, log_of, new_session, play_first_choices, reopened
from tracker.duel.errors import IllegalStep
from tracker.duel.steps import Adjust, Choose, Set
from tracker.odds import coach, opponent
from tracker.odds.drills import Drills
from tracker.odds.review import Ledger
from tracker.session.records import Role, Source
from tracker.session.session import Session

TOMORROW = datetime.now(UTC) + timedelta(days=1)


def review_of(analyst, session, ledger=None):
    ledger = ledger or Ledger()
    kept = ledger.follow(session.history.head)
    ledger.enter(analyst.odds(session.rule_set, entry.state) for entry in ledger.entries[kept:])
    return ledger.review(session.rule_set)


def blundered(*, practice=True, by=Source.KEY):
    """Aldric stands still for a Great Blow, and the duel is played out."""
    session = Session.begin(new_session().rule_set, [ALDRIC, VARGA], practice=practice)
    session.dice.seed(1)
    session.cast_as(1, Role(computer="seasoned"))
    session.act(Choose(None, "open:Varga"))
    session.act(Choose(1, "great_blow"), by=Source.COMPUTER)
    session.act(Choose(0, "no_defence"), by=by)
    while session.prompt:
        session.act(Choose(session.prompt.who, session.prompt.legal[0]), by=Source.COMPUTER)
    return session


def test_the_review_flags_a_planted_blunder_and_names_the_better_move(analyst):
    review = review_of(analyst, blundered())
    (graded,) = [each for each in review.choices if each.by is Source.KEY]
    assert (graded.who, graded.label, graded.grade) == (0, "No defence", "blunder")
    assert (graded.better, graded.better_label) == ("dodge", "Dodge")
    assert review.graph[graded.place - 1] - review.graph[graded.place] == pytest.approx(graded.gave_away)


def test_the_parts_add_up_to_the_result_and_each_holds_its_own_steps(analyst):
    session = act(new_session("percentile"), "open:Corvin Ashe")
    before = analyst.odds(session.rule_set, session.state).first
    session.act(Set(1, {"damage": 9}), Adjust({"target": 20}, "", 0, "attack"))
    ruled = analyst.odds(session.rule_set, session.state).first - before
    review = review_of(analyst, play_first_choices(session, 200))
    assert review.exact
    assert review.result == (session.rule_set.winner(session.state) == review.side)
    assert review.start + review.luck + review.skill + review.rulings == pytest.approx(
        review.result, abs=1e-12
    )
    assert review.rulings == pytest.approx(ruled)
    given = [sum(each.gave_away for each in review.choices if each.who == who) for who in (0, 1)]
    assert review.skill == pytest.approx(given[1] - given[0])
    assert min(abs(review.luck), abs(review.skill), review.rulings) > 0.01


def test_following_the_hints_gives_nothing_away(analyst):
    session = act(new_session(fighters=[ALDRIC, VARGA]), "open:Aldric")
    while session.prompt:
        odds = analyst.odds(session.rule_set, session.state)
        if session.prompt.who is None:
            session.act(*opponent.answer("perfect", session.rule_set, session.state, odds, random.Random(1)))
        else:
            act(session, coach.hint(session.rule_set, session.state, odds).choice)
    review = review_of(analyst, session)
    assert {(each.grade, each.better) for each in review.choices} == {("best", None)}
    assert review.skill == pytest.approx(0, abs=1e-8)


def test_a_hint_gives_its_reason_in_numbers(analyst):
    session = act(new_session(fighters=[ALDRIC, VARGA]), "open:Varga", "great_blow")
    odds = analyst.odds(session.rule_set, session.state)
    dodge, none = (f"{odds.choices[move]:.1%}" for move in ("dodge", "no_defence"))
    expected = f"Dodge gives a {dodge} chance to win, against {none} for No defence. It stops it "
    assert coach.hint(session.rule_set, session.state, odds).text.startswith(expected)


def test_a_ledger_that_followed_an_undo_agrees_with_a_new_one(analyst):
    session, ledger = play_first_choices(new_session("percentile"), 4), Ledger()
    review_of(analyst, session, ledger)
    session.undo()
    session.undo()
    assert review_of(analyst, act(session, "subdue"), ledger) == review_of(analyst, session)


def test_trying_again_leaves_the_original_as_it_was(analyst):
    session = blundered(practice=False)
    graded = next(each for each in review_of(analyst, session).choices if each.by is Source.KEY)
    session.take_records()
    log, again = log_of(session), coach.try_again(session, graded.entry)
    assert again.state == session.history.entries[graded.entry].before
    assert (again.header.practice, again.roles) == (True, session.roles)
    assert again.header.id != session.header.id
    act(again, "dodge")
    assert reopened(as_text(again)).session.state == again.state
    assert (log_of(session), session.take_records()) == (log, [])
    with pytest.raises(IllegalStep):
        coach.try_again(session, 0)


def test_a_mistake_comes_back_later_until_it_is_answered_well(analyst, places):
    session = blundered()
    review = review_of(analyst, session)
    assert [Drills(places).collect(session, review) for _ in range(2)] == [1, 0]
    drills = Drills(places)
    assert not drills.due()
    (drill,) = drills.due(TOMORROW)
    begun = drills.begin(drill)
    assert begun.header.practice
    assert begun.prompt.legal == ("dodge", "no_defence")
    assert [begun.role_of(who).computer for who in (0, 1)] == [None, "seasoned"]
    assert not drills.answer(drill, "no_defence")
    assert len(drills.due(TOMORROW)) == 1
    assert drills.answer(drill, "dodge")
    assert (drills.collect(session, review), drills.all()) == (0, ())


@pytest.mark.parametrize("how", [{"practice": False}, {"by": Source.COMPUTER}])
def test_only_a_persons_mistakes_in_practice_become_drills(analyst, places, how):
    session = blundered(**how)
    assert Drills(places).collect(session, review_of(analyst, session)) == 0
