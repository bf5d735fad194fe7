"""The screen that a duel is played on."""
