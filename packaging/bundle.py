"""Builds the stand-alone bundle for this system, tries it, and leaves its archive in dist/.

`bootstrap.py bundle` runs it, in an environment that holds only the program's dependencies and PyInstaller.
"""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import bundle_contents
import bundle_icons
import trial
from project import PACKAGING, ROOT, VERSION

WORK = ROOT / "build" / "bundle"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
NAME = f"caughtsteel-{VERSION}-{SYSTEM}-{platform.machine().lower()}"
APP = "Caught Steel.app"
# Where the command line, the window and the libraries are in the bundle.
COMMAND, WINDOW, CONTENTS = {
    "windows": ("caughtsteel.exe", "Caught Steel.exe", "_internal"),
    "macos": (*[f"{APP}/Contents/MacOS/caughtsteel"] * 2, f"{APP}/Contents/Frameworks"),
}.get(SYSTEM, ("caughtsteel", "caughtsteel", "_internal"))


def freeze() -> Path:
    shutil.rmtree(WORK, ignore_errors=True)
    places = ["--workpath", str(WORK / "work"), "--distpath", str(WORK / "frozen")]
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places, "bundle.spec"]
    if subprocess.call(command, cwd=PACKAGING):
        sys.exit("PyInstaller failed.")
    folder = WORK / NAME
    if SYSTEM == "macos":
        folder.mkdir()
        (WORK / "frozen" / APP).rename(folder / APP)
    else:
        (WORK / "frozen" / "caughtsteel").rename(folder)
    shutil.copytree(WORK / "work" / "bundle" / "licences", folder / "licences")
    return folder


def add_desktop_files(folder: Path) -> None:
    if SYSTEM in ("linux", "windows"):
        shutil.copytree(PACKAGING / SYSTEM, folder, dirs_exist_ok=True)
    if SYSTEM == "linux":
        bundle_icons.write_theme(folder / "share" / "icons" / "hicolor")


def pack(folder: Path) -> Path:
    if SYSTEM == "windows":
        return Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))
    # A tar file keeps the links between libraries.
    archive = folder.with_name(f"{folder.name}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, folder.name, filter=_without_owner)
    return archive


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def try_out(archive: Path) -> None:
    """What is tried is what a user gets: the archive, unpacked somewhere else."""
    with trial.scratch_folder() as scratch:
        if SYSTEM == "windows":
            shutil.unpack_archive(archive, scratch)
        else:
            subprocess.run(["tar", "-xzf", archive, "-C", scratch], check=True)
        folder = scratch / NAME
        contents = folder / CONTENTS
        files = [path for path in contents.rglob("*") if not path.is_dir()]
        unwanted = bundle_contents.forbidden(str(path.relative_to(contents)) for path in files)
        trial.expect(not unwanted, f"it holds {unwanted}.")
        dangling = [path.name for path in files if not path.exists()]
        trial.expect(not dangling, f"the links {dangling} lead nowhere.")
        trial.try_data(contents)
        trial.try_commands(folder / COMMAND)
        trial.try_window(folder / WINDOW)


def main() -> None:
    folder = freeze()
    add_desktop_files(folder)
    archive = pack(folder)
    try_out(archive)
    (ROOT / "dist").mkdir(exist_ok=True)
    archive = archive.replace(ROOT / "dist" / archive.name)
    unpacked = sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())
    print(f"{archive}: {archive.stat().st_size / 2**20:.0f} MiB, and {unpacked / 2**20:.0f} MiB unpacked")


if __name__ == "__main__":
    main()
