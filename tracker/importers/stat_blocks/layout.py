"""Strips markup and unfolds tables, so that every value follows its label. No line changes its number."""

import re
import unicodedata
from bisect import bisect_right

from tracker.duel.errors import BadInput
from tracker.duel.limits import KIB, LARGEST_STAT_BLOCKS, check_size
from tracker.importers.values import EMPTY_DOTS, FULL_DOTS

LETTER = r"[^\W\d_]"
RATING = rf"(?:\d{{1,3}}|[{FULL_DOTS}{EMPTY_DOTS}]{{1,30}})"

_TAG = re.compile(
    r"[\[<]/?(?:[biu]|h\d|p|br|em|strong|li|list|size|color|center|code|quote)(?:=[^\]\n]{1,20})?[\]>]",
    re.IGNORECASE,
)
# Stars that enclose no text are left alone, because people draw dots with them.
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`|'{2,3})(\w[^*\n]{0,200}?)(?<!\s)\1(?!\*)")
_BULLET = re.compile(rf"^(?:> ?)*+(?:(?:[-+*•●◦▪–]|\d{{1,2}}[.)])[ \t](?={LETTER}))?")
_HEADING = re.compile(r"#{1,6}|={2,6}")
_WIDE_GAP = re.compile(r"[ \t]{2,}")
_BROKEN_WORD = re.compile(r"(?<=[a-z])-\n([a-z]+)")
_RULE = re.compile(r"[-=_:|+~`\s]*")
_CELL_BORDER = re.compile(r"[|\t,;]")
_WEAPON_COLUMN = re.compile(r"diff(?:iculty)?\.?|damage|dmg", re.IGNORECASE)
_RATING_THEN_WORD = re.compile(rf"(?<![\w+])({RATING})[ \t]({LETTER}++)")
_THREE_AT_ONCE = re.compile(r"\b(\w++)/(\w++)/(\w++):? (\d++)/(\d++)/(\d++)")
_OPENS_WITH_RATING = re.compile(rf"(?:^|: ){RATING}[ \t]$")
_LONGEST_PAGE = 2 * LARGEST_STAT_BLOCKS
"""A page can outgrow its text: a ligature is spelt out, and a table's headings are repeated in each row."""


class Page:
    def __init__(self, text: str, label: re.Pattern[str]) -> None:
        """`label` matches the name of any trait."""
        check_size(len(text), LARGEST_STAT_BLOCKS, "stat blocks")
        text = unicodedata.normalize("NFKC", text).replace("\ufe0f", "")
        _check_growth(len(text))
        marked = text.split("\n")
        self.headings = {number for number, line in enumerate(marked, 1) if _HEADING.match(line)}
        text = _BROKEN_WORD.sub("\\1\n", "\n".join(map(_unmarked, marked)))
        text = _THREE_AT_ONCE.sub(r"\1 \4, \2 \5, \3 \6", text)
        if (first := label.search(text)) and _OPENS_WITH_RATING.search(_line_before(text, first.start())):
            text = _RATING_THEN_WORD.sub(r"\2 \1", text)
        self.lines = _unfolded(text.split("\n"), label)
        self.text = "\n".join(self.lines)
        self.starts = [0, *(end.end() for end in re.finditer("\n", self.text))]

    def line_at(self, position: int) -> int:
        return bisect_right(self.starts, position)

    def opens_paragraph(self, line: int) -> bool:
        return line == 1 or not self.lines[line - 2]

    def before(self, position: int) -> str:
        return _line_before(self.text, position)


def _check_growth(length: int) -> None:
    if length > _LONGEST_PAGE:
        raise BadInput(
            f"Written out in full, it is larger than {_LONGEST_PAGE // KIB} KiB. Import it in parts."
        )


def _line_before(text: str, position: int) -> str:
    # Looking back only so far keeps one enormous line from taking quadratic time.
    return text[max(0, position - 100) : position].rpartition("\n")[2]


def _unmarked(line: str) -> str:
    line = _EMPHASIS.sub(r"\2", _TAG.sub("", line))
    line = _BULLET.sub("", _WIDE_GAP.sub("\t", line).strip()).lstrip("#").strip("= \t")
    return "" if _RULE.fullmatch(line) else line


def _unfolded(lines: list[str], label: re.Pattern[str]) -> list[str]:
    """Write each heading of a table in front of the values below it."""
    unfolded = list(lines)
    header: list[str] = []
    header_at = rows = length = 0
    of_weapons = False
    for index, line in enumerate(lines):
        cells = _cells(line)
        if header and len(cells) == len(header) and _are_values(cells, of_weapons):
            if rows and not of_weapons:
                raise BadInput(f'Line {header_at + 1} heads several rows, so it needs a "Name" column.')
            unfolded[header_at] = ""
            unfolded[index] = _labelled(header, cells, of_weapons)
            rows += 1
        elif line:
            header, header_at, rows = cells if _are_headings(cells, label) else [], index, 0
            of_weapons = any(map(_WEAPON_COLUMN.fullmatch, header))
        length += len(unfolded[index])
        _check_growth(length)
    return unfolded


def _cells(line: str) -> list[str]:
    cells = _CELL_BORDER.split(line.replace("|\t", "|").replace("\t|", "|").strip("|"))
    return [cell.strip() for cell in cells] if len(cells) > 1 else line.split()


def _are_headings(cells: list[str], label: re.Pattern[str]) -> bool:
    named = any(label.fullmatch(cell) or _WEAPON_COLUMN.fullmatch(cell) for cell in cells)
    return named and len(cells) > 1 and not any(re.search(RATING, cell) for cell in cells)


def _are_values(cells: list[str], of_weapons: bool) -> bool:
    ratings = [re.fullmatch(rf"{RATING}(?:/\d+)?", cell) for cell in cells if cell not in ("", "-")]
    return any(ratings) and (of_weapons or all(ratings))


def _labelled(header: list[str], cells: list[str], of_weapons: bool) -> str:
    pairs = [f"{heading} {cell}" for heading, cell in zip(header, cells, strict=True)]
    if of_weapons and cells[0][:1].isalpha():
        pairs[0] = cells[0]
    return " | ".join(pairs)
