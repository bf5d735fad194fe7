"""Set up Caught Steel in a fresh clone, then run it or its tests.

    python3 packaging/bootstrap.py run [ARGUMENT...]     the program
    python3 packaging/bootstrap.py test [ARGUMENT...]    pytest

The first call builds .venv from requirements.txt. Later calls need no network.
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOCK = ROOT / "packaging" / "requirements.txt"
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = ENVIRONMENT / "built-from"
MODULES = {"run": "ui", "test": "pytest"}

# What Qt loads from the system, and the Debian package that holds each.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}


def call(*command: str | Path, failure: str) -> None:
    """Run a set-up command. Its output goes to standard error, which leaves the program's own clean."""
    if subprocess.call([str(part) for part in command], stdout=sys.stderr):
        sys.exit(failure)


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def provide_qt_libraries() -> None:
    """Install what is missing when root. Otherwise say how, and go on: the command line needs none of it."""
    missing = [library for library in QT_LIBRARIES if not loads(library)]
    if not missing:
        return
    if shutil.which("apt-get"):
        commands = [
            ["apt-get", "update"],
            ["apt-get", "install", "-y", *map(QT_LIBRARIES.__getitem__, missing)],
        ]
    elif shutil.which("dnf"):
        commands = [["dnf", "install", "-y", *(f"{library}()(64bit)" for library in missing)]]
    else:
        print(
            f"The window needs these libraries from your distribution: {' '.join(missing)}", file=sys.stderr
        )
        return
    if os.geteuid() == 0:
        for command in commands:
            call(*command, failure="Qt's system libraries could not be installed.")
    else:
        line = " && ".join(f"sudo {shlex.join(command)}" for command in commands)
        print(f"The window needs some system libraries. Install them with:\n\n    {line}\n", file=sys.stderr)


def provide_environment() -> None:
    # The path is part of the recipe because an environment stops working when its folder moves.
    recipe = LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    digest = hashlib.sha256(recipe).hexdigest()
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text() == digest:
        return
    print(f"Setting up {ENVIRONMENT}. This happens once.", file=sys.stderr)
    no_venv = "Python could not make an environment. On Debian and Ubuntu, install python3-venv."
    call(sys.executable, "-m", "venv", "--clear", ENVIRONMENT, failure=no_venv)
    install = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")
    no_packages = "The pinned packages could not be installed. The first run needs a network."
    call(*install, "--require-hashes", "-r", LOCK, failure=no_packages)
    call(*install, "--no-build-isolation", "-e", ROOT, failure="Caught Steel could not be installed.")
    STAMP.write_text(digest)


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in MODULES:
        print(__doc__, file=sys.stderr)
        return 0 if arguments in (["-h"], ["--help"]) else 2
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what meets older versions
        sys.exit(f"Caught Steel needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if sys.platform == "linux":
        provide_qt_libraries()
    provide_environment()
    if arguments[0] == "test":
        os.chdir(ROOT)
    command = [str(PYTHON), "-m", MODULES[arguments[0]], *arguments[1:]]
    if os.name == "posix":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
