"""Spoils valid JSON a little, so that the damage gets past the first check. Bytes decide each change."""

import copy
import json

ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 3, 5, 7, 10, 15, 20, 99, 100, -100, 999, 2**31, 2**63, -(10**30)),
    *(0.5, -0.0, 1e-9, 299.999, 1e300, float("inf"), float("nan")),
    *("", " ", "x", "3", "x" * 80, "x" * 81, "a:b", "a\nb", "\0", "\ud800", "😀", "ß", "{0}", "<b>", "\\1"),
    *([], [[]], [None], [1], ["x"], {}, [{}], {"": 0}, {"name": "x"}, {"who": 9}, {"\ud800": 1}),
]


class Picks:
    """Decisions read from bytes. Once they run out, each is the first on offer."""

    def __init__(self, data):
        self._data, self._at = data, 0

    def __bool__(self):
        return self._at < len(self._data)

    def below(self, limit):
        start = self._at
        self._at += 1 if limit <= 256 else 2
        return int.from_bytes(self._data[start : self._at]) % limit

    def among(self, options):
        return options[self.below(len(options))]


def slots(document):
    """Each list or object in a document, with each of its keys."""
    if isinstance(document, dict | list):
        for key in document if isinstance(document, dict) else range(len(document)):
            yield document, key
            yield from slots(document[key])


def mutated(document, picks, changes=1):
    document = json.loads(json.dumps(document))
    for _ in range(changes):
        if found := list(slots(document)):
            _change(*picks.among(found), found, picks)
    return document


def _change(holder, key, found, picks):
    value = holder[key]
    match picks.below(6):
        case 0:
            holder[key] = copy.deepcopy(picks.among(ODD_VALUES))
        case 1:
            del holder[key]
        case 2 if isinstance(holder, list):
            holder.insert(key, copy.deepcopy(value))
        case 2:
            other, name = picks.among(found)
            holder[str(name)] = copy.deepcopy(other[name])
        case _:
            # A value of the same type is the likeliest to be let in.
            others = [*(other[name] for other, name in found), *ODD_VALUES]
            holder[key] = copy.deepcopy(picks.among([each for each in others if type(each) is type(value)]))
