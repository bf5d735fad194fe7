"""Attack and counter's odds."""
