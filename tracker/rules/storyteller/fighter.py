"""A duellist: traits, weapon, health and injuries."""

from typing import Literal, NamedTuple, Self, get_args

from pydantic import model_validator

from tracker.duel.forms import switch, whole
from tracker.duel.state import BaseFighter, BaseSheet
from tracker.duel.validation import Label, Model

TraitName = Literal[
    "strength",
    "dexterity",
    "stamina",
    "manipulation",
    "perception",
    "wits",
    "alertness",
    "dodge",
    "melee",
    "willpower",
    "quickening",
]
TRAITS: tuple[TraitName, ...] = get_args(TraitName)
BEST_TRAIT = 15
STAG_QUICKENING = 4
MOST_CARRIED_DICE = 30
INJURY_FIELDS = ("broken_leg", "severed_leg", "broken_ribs", "broken_spine")
LASTING_FIELDS = ("willpower_spent", "arms_lost", "arms_severed", *INJURY_FIELDS)


class HealthLevel(NamedTuple):
    name: str
    dice_lost: int


HEALTH = (
    HealthLevel("Unhurt", 0),
    HealthLevel("Bruised", 0),
    HealthLevel("Hurt", 1),
    HealthLevel("Injured", 1),
    HealthLevel("Wounded", 2),
    HealthLevel("Mauled", 2),
    HealthLevel("Crippled", 5),
    HealthLevel("Incapacitated", 5),
)
INCAPACITATED = len(HEALTH) - 1


class Weapon(Model):
    name: Label
    difficulty: int = whole(2, 10)
    damage: int = whole(0, 15, description="Dice added to Strength.")
    two_handed: bool = switch(title="Two-handed")

    def __str__(self) -> str:
        return f"{self.name} · diff {self.difficulty} · Str + {self.damage}"


class Sheet(BaseSheet):
    strength: int = whole(0, BEST_TRAIT)
    dexterity: int = whole(0, BEST_TRAIT)
    stamina: int = whole(0, BEST_TRAIT)
    manipulation: int = whole(0, BEST_TRAIT)
    perception: int = whole(0, BEST_TRAIT)
    wits: int = whole(0, BEST_TRAIT)
    alertness: int = whole(0, BEST_TRAIT)
    dodge: int = whole(0, BEST_TRAIT)
    melee: int = whole(0, BEST_TRAIT)
    willpower: int = whole(0, BEST_TRAIT)
    quickening: int = whole(0, BEST_TRAIT, default=0)
    armour: int = whole(0, 15, default=0, description="Extra soak dice.")
    damage: int = whole(0, INCAPACITATED - 1, default=0, description="Health levels already lost.")
    willpower_spent: int = whole(0, BEST_TRAIT, default=0)
    weapon: Weapon
    stag: bool = switch(title="Speed of the Stag", description="It is already running.")
    speciality: bool = switch(title="Melee speciality", description="It counts under the option for tens.")

    @model_validator(mode="after")
    def _stag_needs_quickening(self) -> Self:
        # In a duel the storyteller has the last word, so this binds only a fighter who is being set up.
        if type(self) is Sheet and self.stag and self.quickening < STAG_QUICKENING:
            raise ValueError(f"Speed of the Stag needs Quickening {STAG_QUICKENING}")
        return self


class Fighter(Sheet, BaseFighter):
    damage: int = whole(0, INCAPACITATED, default=0, description="Health levels lost.")
    status: Literal["fighting", "defeated", "dead", "yielded"] = "fighting"
    armed: bool = switch(True, title="Weapon in hand")
    carried_dice: int = whole(
        0, MOST_CARRIED_DICE, default=0, description="Extra dice on the next initiative roll."
    )
    arms_lost: int = whole(0, 2, default=0, title="Arms out of use")
    arms_severed: int = whole(0, 2, default=0)
    stunned: bool = switch(description="Cannot act or riposte in this round.")
    off_balance: bool = switch(description="The next initiative roll is 1 harder.")
    overextended: bool = switch(description="After a Great Blow: initiative is 1 harder, and defence 2.")
    broken_ribs: bool = switch(description="Rolls Willpower each round, or is stunned.")
    broken_leg: bool = switch()
    severed_leg: bool = switch()
    broken_spine: bool = switch()

    @property
    def health(self) -> HealthLevel:
        return HEALTH[self.damage]

    @property
    def can_hold_weapon(self) -> bool:
        return self.arms_lost < (1 if self.weapon.two_handed else 2)

    @property
    def willpower_left(self) -> int:
        return max(0, self.willpower - self.willpower_spent)
