"""Stat blocks as people type and paste them.

`layout` reduces the text to plain lines. `traits`, `weapons` and `names` each find their own things in
it, `blocks` decides which fighter each belongs to, and `reader` makes the fighters.
"""
