"""What the program refuses. Every message is a plain sentence, fit to show as it is."""


class Refusal(Exception):
    """Something was turned down, and nothing was changed."""


class BadInput(Refusal):
    """Text, a form or a file is malformed."""


class IllegalStep(Refusal):
    """A well-formed step breaks the rules or does not fit the waiting prompt."""
