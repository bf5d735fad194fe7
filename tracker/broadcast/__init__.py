"""A duel as an audience follows it: the view, its pace, and the outlets that need no window."""
