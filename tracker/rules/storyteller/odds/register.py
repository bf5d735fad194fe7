"""Numbers the parts of a web as they are found."""

from collections.abc import Callable, Hashable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Register(Generic[T]):
    def __init__(self) -> None:
        self.numbers: dict[Hashable, int] = {}
        self._parts: dict[int, T] = {}

    def number(self, key: Hashable, make: Callable[[], T]) -> int:
        """A part has its number before it is made, so that parts can lead back to each other."""
        if (number := self.numbers.get(key)) is None:
            number = self.numbers[key] = len(self.numbers)
            self._parts[number] = make()
        return number

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, number: int) -> T:
        return self._parts[number]

    def __iter__(self) -> Iterator[T]:
        return iter([self._parts[number] for number in range(len(self))])
