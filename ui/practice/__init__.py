"""Odds, the computer opponent and the coach, as the window shows them."""
