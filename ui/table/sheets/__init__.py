"""Forms that take the place of the prompt for a moment. None is modal: Escape returns to play."""
