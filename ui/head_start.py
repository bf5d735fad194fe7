"""Spares a launch some work that our libraries would do as they are imported. None of it changes a result."""

import builtins
import ctypes
import importlib
import os
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

_METADATA = "importlib.metadata"
_STUB_GENERATOR = [f"shibokensupport/signature/lib/{name}.py" for name in ("pyi_generator", "enum_sig")]


def load_meanwhile(libraries: Iterable[Path]) -> threading.Thread:
    """On Linux, another core can load Qt and the fonts' settings while this one imports the rules.

    Any compiled module that is imported meanwhile has to wait for it.
    """

    def load() -> None:
        # `CDLL` would hold Python's lock throughout. What fails here fails again later, and is told then.
        with suppress(OSError, AttributeError):
            for library in libraries:
                ctypes.CDLL(None).dlopen(os.fsencode(library), os.RTLD_NOW)
            ctypes.CDLL("libfontconfig.so.1").FcInit()

    thread = threading.Thread(target=load, name="libraries", daemon=True)
    thread.start()
    return thread


def do_without_pydantic_plugins() -> None:
    """None should see users' files, and the means to look for them take long to import."""
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    if _METADATA not in sys.modules:
        sys.modules[_METADATA] = stand_in = ModuleType(_METADATA)
        vars(stand_in)["entry_points"] = lambda **_: ()
        try:
            with suppress(ImportError):
                importlib.import_module("pydantic.plugin._loader")
        finally:
            del sys.modules[_METADATA]


def import_pyside_without_its_tools() -> None:
    """PySide compiles its generator of type stubs at each launch, though only its makers run it.

    It would also read the source of every module imported later, to look for a switch that we never use.
    """
    compile_all = builtins.compile

    def compile_what_is_used(source: Any, filename: Any, *rest: Any, **options: Any) -> Any:
        return compile_all("" if filename in _STUB_GENERATOR else source, filename, *rest, **options)

    builtins.compile = compile_what_is_used
    try:
        importlib.import_module("PySide6.QtCore")
    finally:
        builtins.compile = compile_all
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
