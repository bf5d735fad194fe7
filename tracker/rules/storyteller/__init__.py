"""The sword duel, played with pools of d10s. docs/rules/storyteller.md has the rules in words."""
