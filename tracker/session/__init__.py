"""A duel with its history: steps, undo and redo, and the records that it can be rebuilt from."""
