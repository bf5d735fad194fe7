"""Starts the window, or says in a sentence why it cannot."""

import ctypes
import gc
import importlib.util
import os
import signal
import sys
from pathlib import Path

_NEEDED_AT_ONCE = ("tracker.storage.desk", "tracker.broadcast.director", "tracker.odds.oracle")


def launch(file: Path | None, *, stream: bool, port: int | None) -> int:
    if problem := _why_no_window():
        print(problem, file=sys.stderr)
        return 1
    # Start-up makes much that stays and little garbage. The window turns the collector on once it is up.
    gc.disable()
    # Looking for pydantic's plugins reads every installed package, and none of them should see users' files.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    # PySide reads the source of every module that is imported after it, so the bulk of ours go first.
    for module in _NEEDED_AT_ONCE:
        importlib.import_module(module)
    try:
        from ui.shell.application import run
    except ImportError as error:
        print(_missing_library(error), file=sys.stderr)
        return 1
    # Python would only see Ctrl+C at the window's next event. Ending at once is no worse than a crash.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run(file, stream, port)


def _why_no_window() -> str | None:
    platform = os.environ.get("QT_QPA_PLATFORM")
    if sys.platform != "linux" or platform not in (None, "", "xcb"):
        return None
    if not platform and os.environ.get("WAYLAND_DISPLAY"):
        return None
    if not os.environ.get("DISPLAY"):
        return "Caught Steel needs a display for its window, and there is none."
    # Qt blames the wrong library when one is missing. Loading its plugin first names the right one.
    package = importlib.util.find_spec("PySide6")
    plugin = (
        Path(package.origin).parent / "Qt/plugins/platforms/libqxcb.so"
        if package and package.origin
        else None
    )
    try:
        if plugin and plugin.exists():
            ctypes.CDLL(str(plugin))
    except OSError as error:
        return _missing_library(error)
    return None


def _missing_library(error: Exception) -> str:
    return f"Caught Steel cannot open its window, because something that it needs is missing: {error}"
