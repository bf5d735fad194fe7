"""The contract between a rule set and everything built on one. Start with `rule_set.py`."""
