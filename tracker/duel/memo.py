"""A state is asked what it waits for as it settles, and again when it is answered."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")
R = TypeVar("R")


def remember_last(pure: Callable[[A, B], R]) -> Callable[[A, B], R]:
    """Keeps one answer, for the very same frozen arguments. Hashing them would cost as much as the work."""
    last: tuple[A, B, R] | None = None

    @wraps(pure)
    def remembering(first: A, second: B) -> R:
        nonlocal last
        kept = last
        if kept is None or kept[0] is not first or kept[1] is not second:
            kept = last = (first, second, pure(first, second))
        return kept[2]

    return remembering
