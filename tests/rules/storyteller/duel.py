"""Two fighters whose traits all differ, so that a pool's size shows what it was made of."""

from tests.table import Table

ALDRIC = {
    "name": "Aldric",
    "strength": 3,
    "dexterity": 4,
    "stamina": 4,
    "manipulation": 2,
    "perception": 5,
    "wits": 4,
    "alertness": 3,
    "dodge": 1,
    "melee": 6,
    "quickening": 7,
    "willpower": 7,
    "weapon": {"name": "Katana", "difficulty": 6, "damage": 5},
}
VARGA = {
    "name": "Varga",
    "strength": 5,
    "dexterity": 3,
    "stamina": 5,
    "manipulation": 4,
    "perception": 2,
    "wits": 3,
    "alertness": 3,
    "dodge": 2,
    "melee": 8,
    "willpower": 6,
    "weapon": {"name": "Greatsword", "difficulty": 7, "damage": 6, "two_handed": True},
}


class Duel(Table):
    def __init__(self, aldric=None, varga=None, **options):
        super().__init__("storyteller", [ALDRIC | (aldric or {}), VARGA | (varga or {})], **options)

    def score(self, *results):
        """Answer the coming rolls with their successes, or with "botch"."""
        for result in results:
            answer = {"botch": True} if result == "botch" else {"successes": result}
            self.step(who=self.next["who"], roll=self.next["roll"], **answer)
        return self

    def opened(self, aldric=0, varga=0):
        """Aldric opens the bout, with these initiative results."""
        return self.choose("open:Aldric").score(aldric, varga)

    def exchange(self, attack, defence, *results):
        return self.choose(attack, defence).score(*results)

    def wound(self, attack, levels):
        """Aldric opens, and lands a blow for this many levels."""
        return self.opened().exchange(attack, "no_defence", 1, levels, 0)

    @property
    def pool(self):
        return self.next["who"], self.next["roll"], self.next["dice"], self.next["difficulty"]

    def initiative_pools(self, aldric=0, varga=0):
        """Roll initiative, and give each fighter's dice and difficulty."""
        first = self.pool[2:]
        second = self.score(aldric).pool[2:]
        self.score(varga)
        return first, second
