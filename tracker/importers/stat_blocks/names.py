"""Finds what could be a fighter's name: after a label, on a line of its own, or in front of the traits."""

import re
from collections.abc import Iterator
from enum import IntEnum

from msgspec import Struct

from tracker.importers.labels import fold
from tracker.importers.stat_blocks.layout import LETTER, Page

_HEADINGS = """
    attributes physical social mental primary secondary tertiary abilities talents skills knowledges
    traits trait stats statistics rating value dots permanent advantages disciplines gifts powers
    backgrounds background virtues merits flaws equipment gear weapons weapon attacks combat health
    description history notes image roleplaying hints other character sheet and
    bruised hurt injured wounded mauled crippled incapacitated
    charisma appearance intelligence brawl humanity generation
"""
HEADINGS = frozenset(_HEADINGS.split())
"""Words that belong to the sheet, and are no part of a name or a sentence."""

_LABELLED = re.compile(
    r"""(?:^|(?<=[|\t])|(?<=[|,;][ ]))
    (?:(?:character|fighter|full)[ ]name|name|character|fighter|npc)
    (?:[ \t]?[:=|,;]|[ ][-–—]|\t)[ \t|]{0,3}
    (?P<name>[^|\t\n]{1,200})""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
NEXT_LABEL = re.compile(rf"[,;]? {LETTER}+:")
_NAME_LIKE = re.compile(rf"[\"“']?{LETTER}[^:=+|\t!?●•○]{{0,79}}")
_SENTENCE_END = re.compile(r"(?:\w{3}\.|[,;])\Z")
_PUNCTUATION = " \t,;:|(-–—"


class Rank(IntEnum):
    """How likely a text is to be the name, from least to most."""

    NUMBERED = 1
    """"Guard 2" may be a name, but so would "Stealth 2" be."""
    LEAD = 2
    LINE = 3
    PARAGRAPH = 4
    HEADING = 5
    LABELLED = 6


class Title(Struct, frozen=True):
    start: int
    text: str
    rank: Rank


def find_titles(page: Page, entries: list[tuple[int, int]]) -> Iterator[Title]:
    """`entries` are the spans of traits and weapons, in order. None of them can be part of a name."""
    on_line: dict[int, list[tuple[int, int]]] = {}
    for start, end in entries:
        for number in range(page.line_at(start), page.line_at(end - 1) + 1):
            on_line.setdefault(number, []).append((start, end))
    for number, (start, line) in enumerate(zip(page.starts, page.lines, strict=True), 1):
        spans = on_line.get(number, [])
        free = line[: max(0, spans[0][0] - start)] if spans else line
        if labelled := _LABELLED.search(free):
            if name := NEXT_LABEL.split(labelled["name"])[0].strip(_PUNCTUATION):
                yield Title(start, name, Rank.LABELLED)
        elif spans:
            yield from _leads(page, start, spans)
        elif _is_name_like(name := line.strip("|: \t")):
            yield Title(start, name, _rank(page, number, name))


def _leads(page: Page, line_start: int, spans: list[tuple[int, int]]) -> Iterator[Title]:
    """The names in "Odo, CS 65; Ysolde, CS 70"."""
    gap_start = line_start
    for start, end in spans:
        lead = page.text[gap_start:start].strip(_PUNCTUATION + ").")
        if _is_name_like(lead):
            certain = gap_start == line_start and not _has_digit(lead)
            yield Title(gap_start, lead, Rank.LEAD if certain else Rank.NUMBERED)
        gap_start = end


def _rank(page: Page, number: int, name: str) -> Rank:
    if number in page.headings:
        return Rank.HEADING
    if _has_digit(name):
        return Rank.NUMBERED
    return Rank.PARAGRAPH if page.opens_paragraph(number) else Rank.LINE


def _is_name_like(text: str) -> bool:
    if not _NAME_LIKE.fullmatch(text) or _SENTENCE_END.search(text):
        return False
    words = [word for word in text.split() if any(map(str.isalpha, word))]
    in_lower_case = sum(word.islower() for word in words)
    is_sentence = len(words) > 8 or in_lower_case > 3
    return not is_sentence and not all(fold(word) in HEADINGS for word in words)


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
