"""Data that ships with the program: rule tables, sample fighters, fonts and icons."""

from pathlib import Path

FOLDER = Path(__file__).parent
