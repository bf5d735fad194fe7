"""The screens that lead to a duel."""
