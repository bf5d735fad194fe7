"""The games. Each is a package of its own, registered here."""

from tracker.duel.rule_set import AnyRuleSet
from tracker.rules.larp.rule_set import LiveAction
from tracker.rules.percentile.rule_set import AttackAndCounter
from tracker.rules.storyteller.rule_set import SwordDuel

_ALL: tuple[type[AnyRuleSet], ...] = (SwordDuel, AttackAndCounter, LiveAction)
RULE_SETS = {rule_set.id: rule_set for rule_set in _ALL}
