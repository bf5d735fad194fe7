import subprocess
import sys
from pathlib import Path

from tracker.storage.open_duel import OpenDuel

PLAYER = """
from tests.sessions import act, sword_duel
from tracker.storage.open_duel import OpenDuel
from tracker.storage.places import Places

duel = OpenDuel.create(Places.usual(), sword_duel())
for _ in range(100_000):
    act(duel.session, {"who": None, "say": "The rain goes on."})
    duel.save()
    if duel.journal.flush().saved:
        print(duel.session.history.head.depth, flush=True)
"""


def test_a_program_that_is_killed_loses_no_step_that_it_had_saved(places):
    with subprocess.Popen(
        [sys.executable, "-c", PLAYER], stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
    ) as player:
        reported = [player.stdout.readline() for _ in range(40)]
        player.kill()
        reported += player.stdout.readlines()
    duel = OpenDuel.open(places, next(places.sessions.iterdir()))
    duel.close()
    assert duel.session.history.head.depth - int(reported[-1]) in (0, 1)
