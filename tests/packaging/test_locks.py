import re
import tomllib

from project import PACKAGING, ROOT

LOCKS = [(PACKAGING / name).read_text("utf-8") for name in ("requirements.txt", "requirements-bundle.txt")]


def test_no_lock_records_where_it_downloads_from():
    assert [line for lock in LOCKS for line in lock.splitlines() if "://" in line] == []


def test_each_lock_pins_every_dependency():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    names = {re.match(r"[\w-]+", each)[0].lower() for each in declared}
    assert [names - set(re.findall(r"^([\w-]+)==", lock, re.MULTILINE)) for lock in LOCKS] == [set(), set()]


def test_the_bundle_has_the_versions_that_are_tested():
    tested, bundled = (set(re.findall(r"^([\w-]+)==(\S+)", lock, re.MULTILINE)) for lock in LOCKS)
    shared = dict(tested).keys() & dict(bundled).keys()
    assert "pyside6-essentials" in shared
    assert {(name, version) for name, version in tested ^ bundled if name in shared} == set()
