"""Fighters on their way into the roster from any kind of file, and out of it in ours."""

import base64
import binascii
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from msgspec import Struct
from pydantic import Field

from tracker import catalogue, reading
from tracker.duel.errors import BadInput
from tracker.duel.rule_set import AnyRuleSet
from tracker.duel.validation import Json, Model
from tracker.importers.fighters import read_fighters
from tracker.session.new_duels import distinct_name
from tracker.session.records import Colour, Key
from tracker.storage import document, portraits
from tracker.storage.house_rules import widest_rule_set
from tracker.storage.places import Places
from tracker.storage.roster import Member, Notes, Roster, new_id

_OUR_KIND = re.compile(r'"caughtsteel"\s*:\s*"(\w+)"')


class Exported(Model):
    id: Key | None = None
    rules: str
    fighter: Json
    colour: Colour | None = None
    weapons: tuple[Json, ...] = ()
    notes: Notes = Field("", repr=False)
    portrait: str | None = None
    """A PNG, in base64."""


class RosterFile(Model):
    caughtsteel: Literal["roster"] = "roster"
    format: Literal[1] = 1
    fighters: tuple[Exported, ...]


class Arrival(Struct, frozen=True):
    member: Member
    assumed: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    portrait: bytes | None = None


def export_roster(places: Places, members: Sequence[Member], *, with_notes: bool) -> bytes:
    fighters = []
    for member in members:
        shared = member.model_dump(include={"id", "rules", "fighter", "colour", "weapons"})
        if member.portrait:
            with suppress(BadInput):
                shared["portrait"] = base64.b64encode(
                    reading.read_bytes(portraits.path_of(places, member.portrait))
                )
        fighters.append(Exported(**shared, notes=member.notes if with_notes else ""))
    return RosterFile(fighters=tuple(fighters)).model_dump_json(indent=1).encode() + b"\n"


def our_kind(text: str) -> str | None:
    """Which of our own kinds of file a text is, if any."""
    found = _OUR_KIND.search(text) if text.lstrip().startswith("{") else None
    return found[1] if found else None


def read_arrivals(places: Places, text: str) -> list[Arrival]:
    """Everyone in a text, or a refusal. The roster is not touched."""
    rule_sets = {game.id: widest_rule_set(places, game.id) for game in catalogue.games()}
    kind = our_kind(text)
    if kind == "roster":
        exported = document.parse(RosterFile, text).fighters
        return [_arrival(each, rule_sets[catalogue.game(each.rules).id]) for each in exported]
    if kind:
        raise BadInput(f"It holds Caught Steel’s {kind.replace('_', ' ')} data, and not a list of fighters.")
    return [
        Arrival(
            Member(rules=each.rules, fighter=each.fighter, weapons=each.weapons, notes=each.notes),
            each.assumed,
            each.missing,
        )
        for each in read_fighters(text, list(rule_sets.values()))
    ]


def admit(places: Places, roster: Roster, arrivals: Sequence[tuple[Arrival, bool]]) -> list[Member]:
    """Add each arrival, or let it replace its namesake. A replaced fighter is kept among the deleted."""
    everyone = roster.members()
    ids = {member.id for member in everyone}
    active = {(member.rules, member.name): member for member in everyone if not member.deleted}
    admitted = []
    for arrival, replace in arrivals:
        member = arrival.member.but(
            portrait=portraits.store(places, arrival.portrait) if arrival.portrait else None
        )
        old = active.get((member.rules, member.name))
        if old and replace:
            roster.save(old.but(id=new_id(), deleted=True))
            kept = {
                key: getattr(old, key) for key in ("colour", "portrait", "notes") if not getattr(member, key)
            }
            member = member.but(id=old.id, **kept)
        else:
            name = distinct_name(member.name, {name for rules, name in active if rules == member.rules})
            member = member.but(
                id=new_id() if member.id in ids else member.id, fighter=member.fighter | {"name": name}
            )
        roster.save(member)
        ids.add(member.id)
        active[member.rules, member.name] = member
        admitted.append(member)
    return admitted


def _arrival(exported: Exported, rule_set: AnyRuleSet) -> Arrival:
    name = rule_set.read_sheet(exported.fighter).name
    for weapon in exported.weapons:
        rule_set.read_sheet(exported.fighter | {"weapon": weapon})
    try:
        portrait = (
            portraits.without_metadata(base64.b64decode(exported.portrait)) if exported.portrait else None
        )
    except (binascii.Error, ValueError) as error:
        raise BadInput(f"{name}’s portrait is damaged.") from error
    fields = exported.model_dump(exclude={"portrait"}, exclude_none=True)
    return Arrival(Member(**fields | {"fighter": exported.fighter | {"name": name}}), portrait=portrait)
