"""The tables that new duels and scripts start from: ours, and any that a game has added."""

import tomllib

from tracker import catalogue, reading
from tracker.duel.errors import BadInput
from tracker.duel.validation import Json, check
from tracker.storage.places import Places


def local_tables(places: Places, rules: str) -> Json:
    game = catalogue.game(rules)
    tables = catalogue.shipped_tables(rules)
    for path in sorted(places.tables(rules).glob("*.toml")):
        try:
            tables = catalogue.merge(tables, tomllib.loads(reading.decode(reading.read_bytes(path))))
            check(game.tables_model, tables)
        except (BadInput, tomllib.TOMLDecodeError) as error:
            raise BadInput(f"{path}: {error}") from error
    return tables
