"""Data that ships with the program: rule tables, sample fighters, fonts and icons."""

from pathlib import Path

FOLDER = Path(__file__).parent


def rules_reference(rules: str) -> str:
    """A wheel carries its own copy of the pages in docs/rules. A clone reads them where they are."""
    folder = FOLDER / "reference" if (FOLDER / "reference").is_dir() else FOLDER.parent / "docs" / "rules"
    return (folder / f"{rules}.md").read_text("utf-8")
