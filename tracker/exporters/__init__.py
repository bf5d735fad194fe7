"""A duel written out for people to read."""
