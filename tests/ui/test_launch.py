import os
import subprocess
import sys

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can be without a display.")
def test_with_no_display_it_says_so_in_a_sentence():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {key: value for key, value in os.environ.items() if key not in hidden}
    done = subprocess.run(
        [sys.executable, "-m", "ui"], env=environment, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (
        1,
        "Caught Steel needs a display for its window, and there is none.\n",
    )


HEAD_START = """
import builtins, sys
from ui import head_start

compile_all = builtins.compile
head_start.do_without_pydantic_plugins()
head_start.import_pyside_without_its_tools()

from PySide6.QtCore import QObject
from tracker.storage.settings import Settings

assert Settings(text_size=120).text_size == 120
print(sorted({"email", "logging", "numpy"} & sys.modules.keys()))
import importlib.metadata
import msgspec
print(importlib.metadata.version("msgspec") == msgspec.__version__, builtins.compile is compile_all)
try:
    QObject().setObjectName(1)
except TypeError as error:
    print("setObjectName(name: str" in str(error))
"""


def test_the_head_start_spares_the_work_and_leaves_the_libraries_whole():
    done = subprocess.run([sys.executable, "-c", HEAD_START], capture_output=True, text=True, timeout=60)
    assert (done.stderr, done.stdout) == ("", "[]\nTrue True\nTrue\n")
