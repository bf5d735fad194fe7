"""Where a bundle starts. It undoes what freezing does to the program's surroundings."""

import os
import sys

from ui.cli import main


def provide_streams() -> None:
    """The windowed program on Windows has none."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115


def restore_library_path() -> None:
    """A browser that we start must not load our libraries. The loader has already read the path."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # The worker does need them, and this makes it set the path again for itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    provide_streams()
    if sys.platform == "linux":
        restore_library_path()
    sys.exit(main())
