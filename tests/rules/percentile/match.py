"""Two fighters of different skill. Odo holds the initiative first."""

from tests.table import Table

ODO = {"name": "Odo", "cs": 65}
YSOLDE = {"name": "Ysolde", "cs": 70}


class Match(Table):
    def __init__(self, odo=None, ysolde=None, **options):
        super().__init__("percentile", [ODO | (odo or {}), YSOLDE | (ysolde or {})], **options)
        self.choose("open:Odo")

    def round(self, attack, attack_roll, counter, counter_roll):
        return self.choose(attack).roll(attack_roll).choose(counter).roll(counter_roll)

    def strikes(self, attack_roll, counter_roll):
        return self.round("strike", attack_roll, "strike", counter_roll)

    @property
    def damage(self):
        return self["Odo"].damage, self["Ysolde"].damage

    @property
    def statuses(self):
        return self["Odo"].status, self["Ysolde"].status
