"""The command line. Qt is imported only when a window is wanted."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from tracker import __version__

COMMANDS = {
    "run": "replay scripts or session files, and print their logs",
    "import": "add the fighters in stat blocks, spreadsheets or Foundry actors to the roster",
    "export": "write a duel to standard output",
}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        # Names must come out whole whatever the locale, since the output is often a file.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        if arguments and arguments[0] in COMMANDS:
            status = _command(arguments[0], arguments[1:])
            sys.stdout.flush()
            return status
        return _window(arguments)
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python's own last flush must not fail as well.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130


def _window(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="caughtsteel",
        usage="%(prog)s [FILE]\n       %(prog)s COMMAND ...",
        description="A referee for tabletop duels. With no FILE, the window opens where play last stopped.",
        epilog="commands, each with its own --help:\n"
        + "\n".join(f"  {name:<11} {summary}" for name, summary in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a .duel file, or a script to play on from"
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    options = parser.parse_args(arguments)

    from ui.launch import launch

    return launch(options.file)


def _command(name: str, arguments: Sequence[str]) -> int:
    from tracker.storage.places import Places

    description = f"{COMMANDS[name][0].upper()}{COMMANDS[name][1:]}."
    parser = argparse.ArgumentParser(prog=f"caughtsteel {name}", description=description, allow_abbrev=False)
    if name == "export":
        from tracker.commands.export import export
        from tracker.exporters.formats import FORMATS

        parser.add_argument("file", metavar="SESSION")
        parser.add_argument("--as", dest="format", required=True, choices=FORMATS, help="the format to write")
        parser.add_argument(
            "--storyteller", action="store_true", help="include sums, reasons and private narration"
        )
        options = parser.parse_args(arguments)
        return export(Places.usual(), options.file, options.format, options.storyteller)

    from tracker.commands.import_fighters import import_fighters
    from tracker.commands.run import run

    command, printed = (
        (run, "print each position") if name == "run" else (import_fighters, "only print each fighter")
    )
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--json", action="store_true", help=f"{printed}, as a line of JSON")
    options = parser.parse_intermixed_args(arguments)
    return command(Places.usual(), options.files, options.json)
