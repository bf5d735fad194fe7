"""Attack and counter, played with a d100. docs/rules/percentile.md has the rules in words."""
