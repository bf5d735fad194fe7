"""Turns the character sheets that people already have into fighters."""
