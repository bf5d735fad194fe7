"""A small JSON file, with a format version, that is read whole and replaced whole."""

import os
from pathlib import Path
from typing import Generic

from msgspec import Struct

from tracker import reading
from tracker.duel.errors import BadInput
from tracker.duel.validation import M, check
from tracker.storage.atomic import write_own
from tracker.storage.errors import NewerFormat
from tracker.storage.places import unused


def parse(model: type[M], text: str) -> M:
    data = reading.parse_json(text)
    version = data.get("format") if isinstance(data, dict) else None
    known = model.model_fields["format"].default
    if isinstance(version, int) and version > known:
        raise NewerFormat(version, known)
    return check(model, data)


class Document(Struct, Generic[M], frozen=True):
    path: Path
    model: type[M]

    def load(self) -> M:
        try:
            return self._read()
        except BadInput as error:
            raise BadInput(f"{self.path.name} cannot be used. {error}") from error

    @property
    def exists(self) -> bool:
        return os.path.lexists(self.path)

    def save(self, value: M) -> None:
        try:
            self._set_aside_if_damaged()
            write_own(self.path, value.model_dump_json(indent=1).encode() + b"\n")
        except NewerFormat as error:
            raise BadInput(f"{self.path.name} cannot be saved. {error}") from error
        except OSError as error:
            raise BadInput(f"{self.path.name} cannot be saved: {reading.reason(error)}.") from error

    def _read(self) -> M:
        return parse(self.model, reading.decode(reading.read_bytes(self.path)))

    def _set_aside_if_damaged(self) -> None:
        """What we cannot read, someone may still be able to mend, so it is never overwritten."""
        try:
            if self.exists:
                self._read()
        except NewerFormat:
            raise
        except BadInput:
            self.path.replace(unused(self.path.with_stem(f"{self.path.stem}-damaged")))
