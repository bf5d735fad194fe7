"""The live-action table's odds."""
