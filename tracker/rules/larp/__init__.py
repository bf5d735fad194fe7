"""The live-action table, played with 2d6. docs/rules/larp.md has the rules in words."""
