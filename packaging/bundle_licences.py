"""Gathers the licence of everything in a bundle. A file whose owner is unknown stops the build."""

import importlib.metadata
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from project import PACKAGING, ROOT, VERSION, shipped_files

TEXTS = PACKAGING / "licences"
LOADER = "pyinstaller"
"""Its code is in every bundle, and is not among the sources."""
# Qt's wheels carry no licence text, so theirs is kept in TEXTS.
_QT_PACKAGES = ("pyside6_essentials", "shiboken6")
_NOTICE = re.compile(r"licen[cs]e|copying|notice|sboms/.*(cdx|cyclonedx)", re.IGNORECASE)
_MICROSOFT_RUNTIME = re.compile(r"(api-ms-win-|ucrtbase|vcruntime|msvcp).*\.dll", re.IGNORECASE)
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")


def gather(sources: Iterable[Path], folder: Path) -> None:
    """`sources` are the files that the bundle was made from."""
    shutil.copytree(TEXTS, folder)
    _copy(ROOT / "LICENSE", folder / "Caught-Steel.txt")
    for licence in (ROOT / "resources").rglob("*LICENSE*"):
        _copy(licence, folder / licence.relative_to(ROOT / "resources"))
    _copy(_python_licence(), folder / "Python.txt")
    owners = {
        Path(str(package.locate_file(file))).resolve(): package.name
        for package in importlib.metadata.distributions()
        for file in package.files or ()
    }
    ours = {path.resolve() for path in shipped_files().values()}

    packages, libraries = {LOADER}, set()
    for source in {source.resolve() for source in sources} - ours:
        if source in owners:
            packages.add(owners[source])
        elif not _is_python_or_ours(source):
            libraries.add(source)
    rows = [_package(name, folder / "packages") for name in sorted(packages, key=str.lower)]
    rows += sorted({_library(library, folder / "libraries") for library in libraries})
    introduction = (
        (TEXTS / "README.txt")
        .read_text("utf-8")
        .format(
            version=VERSION,
            python=platform.python_version(),
            qt=importlib.metadata.version("PySide6-Essentials"),
        )
    )
    (folder / "README.txt").write_text(introduction + "".join(f"  {row}\n" for row in rows), "utf-8")


def _is_python_or_ours(source: Path) -> bool:
    if "site-packages" in source.parts:
        return False
    # A distribution's Python has /usr for its prefix, and shares it with every other library.
    python = sysconfig.get_path("stdlib") if sys.base_prefix == "/usr" else sys.base_prefix
    homes = (Path(python).resolve(), PACKAGING, ROOT / "build")
    return source.name.startswith("libpython") or any(map(source.is_relative_to, homes))


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (licence := Path(folder, "LICENSE.txt")).is_file():
            return licence
    sys.exit("This Python has no LICENSE.txt. Build with one that does.")


def _package(name: str, folder: Path) -> str:
    package = importlib.metadata.distribution(name)
    notices = [
        file
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _NOTICE.search(file.as_posix())
    ]
    is_qt = name.lower().replace("-", "_") in _QT_PACKAGES
    if not is_qt and all("sboms" in file.parts for file in notices):
        sys.exit(f"The package {name} has no licence file.")
    for file in notices:
        _copy(Path(file.locate()), folder.joinpath(name, *file.parts[1:]))
    return f"{name} {package.version}: {'see Qt, above' if is_qt else f'packages/{name}'}"


def _library(library: Path, folder: Path) -> str:
    if _MICROSOFT_RUNTIME.fullmatch(library.name):
        return f"{library.name}: Microsoft's C runtime, under its terms for distributable code"
    package = _debian_package(library)
    notice = Path(f"/usr/share/doc/{package}/copyright")
    if not package or not notice.is_file():
        sys.exit(f"No licence is known for {library}. On Linux, build on Debian or Ubuntu.")
    _copy(notice, folder / f"{package}.txt")
    for common in map(Path, _COMMON_LICENCE.findall(notice.read_text("utf-8", "replace"))):
        if common.is_file():
            _copy(common, folder / "common-licenses" / common.name)
    return f"{package} {_dpkg('-W', '-f=${Version}', package)}: libraries/{package}.txt"


def _debian_package(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    # A package may know its file by the path that it had before /lib became a link to /usr/lib.
    return _dpkg("-S", str(library), str(library).removeprefix("/usr")).partition(":")[0]


def _dpkg(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, encoding="utf-8").stdout


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
