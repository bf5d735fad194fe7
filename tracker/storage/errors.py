"""Why a stored file may be refused."""

from tracker.duel.errors import BadInput


class NewerFormat(BadInput):
    """A file comes from a later version, and must be left for that one."""

    def __init__(self, found: int, known: int) -> None:
        super().__init__(f"It was saved by a newer Caught Steel, in format {found}. This one reads {known}.")
