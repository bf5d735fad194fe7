import pytest

import bundle_contents


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/lib/libQt6Widgets.so.6",
        "PySide6/Qt6Svg.dll",
        "PySide6/QtGui.pyd",
        "PySide6/Qt/lib/QtCore.framework/Versions/A/QtCore",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/plugins/platforms/qwindows.dll",
        "libxcb-cursor.so.0",
        "resources/fonts/Inter-Regular.ttf",
    ],
)
def test_what_the_program_needs_is_kept_on_every_system(name):
    assert bundle_contents.forbidden([name]) == []


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/lib/libQt6VirtualKeyboard.so.6",
        "PySide6/Qt6Charts.dll",
        "PySide6/Qt/lib/QtLottie.framework/Resources/Info.plist",
        "PySide6/Qt/plugins/platformthemes/libqgtk3.so",
        "PySide6/plugins/platforminputcontexts/qtvirtualkeyboardplugin.dll",
        "libgtk-3.so.0",
        "libreadline.so.8",
        "libstdc++.so.6",
    ],
)
def test_gpl_code_gtk_and_the_desktops_own_libraries_are_kept_out(name):
    assert bundle_contents.forbidden([name]) == [name]


def test_a_library_goes_when_nothing_that_stays_needs_it():
    needs = {"module.so": ["liba.so"], "liba.so": ["libb.so", "libc.so.6"], "liborphan.so": ["liba.so"]}
    kept = [
        ("module.so", "module.so", "EXTENSION"),
        ("libs/liba.so", "liba.so", "BINARY"),
        ("liba.so", "libs/liba.so", "SYMLINK"),
        ("libb.so", "libb.so", "BINARY"),
        ("notes.txt", "notes.txt", "DATA"),
    ]
    dropped = [
        ("libs/liborphan.so", "liborphan.so", "BINARY"),
        ("liborphan.so", "libs/liborphan.so", "SYMLINK"),
    ]
    assert bundle_contents.without_orphans(kept + dropped, lambda source: needs.get(source, [])) == kept
