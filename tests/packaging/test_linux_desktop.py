import os
import shutil
import subprocess
import sys

import pytest

from project import PACKAGING
from tests.sessions import as_text, sword_duel

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The script is for Linux desktops.")


def needs(*tools):
    return pytest.mark.skipif(not all(map(shutil.which, tools)), reason=f"It needs {' and '.join(tools)}.")


@pytest.fixture
def home(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("XDG_", "DBUS_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    return tmp_path / "user"


def unpack(folder):
    """A bundle whose program only prints its arguments."""
    shutil.copytree(PACKAGING / "linux", folder)
    (folder / "_internal").mkdir()
    (folder / "caughtsteel").write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n', "utf-8")
    (folder / "caughtsteel").chmod(0o755)
    return folder / "install.sh"


def run(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True, timeout=60).stdout


@needs("gio", "desktop-file-validate")
@pytest.mark.parametrize("folder", ["plain", "my games é", "a \"b\" $c `d` \\e & 'f'"])
def test_the_entry_is_valid_and_starts_the_program_wherever_it_is(home, tmp_path, folder):
    run(unpack(tmp_path / folder))
    entry = home / ".local/share/applications/caughtsteel.desktop"
    assert run("desktop-file-validate", entry) == ""
    assert run("gio", "launch", entry, tmp_path / "a b.duel") == f"{tmp_path}/a b.duel\n"


@needs("gio", "update-mime-database")
@pytest.mark.parametrize("name", ["a.duel", "no-suffix"])
def test_a_duel_is_known_by_its_name_or_its_content_until_uninstalled(home, tmp_path, name):
    (tmp_path / name).write_text(as_text(sword_duel()), "utf-8")
    script = unpack(tmp_path / "bundle")
    for arguments, known in (((), True), (("--uninstall",), False)):
        run(script, *arguments)
        kind = run("gio", "info", "-a", "standard::content-type", tmp_path / name)
        assert ("application/x-caughtsteel-duel" in kind) == known


def test_uninstalling_takes_only_what_was_installed(home, tmp_path):
    duel = home / ".local/share/caughtsteel/sessions/a.duel"
    duel.parent.mkdir(parents=True)
    duel.touch()
    script = unpack(tmp_path / "bundle")
    run(script)
    assert run(home / ".local/bin/caughtsteel", "pool") == "pool\n"
    run(script, "--uninstall")
    assert [path for path in home.rglob("*caughtsteel*") if not path.is_dir()] == []
    assert duel.exists()


def test_a_command_from_another_installation_is_left_alone(home, tmp_path):
    (tmp_path / "theirs").touch()
    link = home / ".local/bin/caughtsteel"
    link.parent.mkdir(parents=True)
    link.symlink_to(tmp_path / "theirs")
    script = unpack(tmp_path / "bundle")
    assert "left as it is" in run(script)
    run(script, "--uninstall")
    assert link.readlink() == tmp_path / "theirs"


def test_a_folder_that_no_menu_can_start_is_refused(home, tmp_path):
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        run(unpack(tmp_path / "100%"))
    assert "Move this folder" in refusal.value.stderr
    assert not home.exists()
