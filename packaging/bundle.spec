# PyInstaller's recipe. bundle.py runs it, with this folder on the import path.
import sys
from pathlib import Path, PurePosixPath

import bundle_contents
import bundle_icons
import bundle_licences
from project import PACKAGING, ROOT, VERSION, data_files, modules

work = Path(workpath)
(work / "app.ico").write_bytes(bundle_icons.ico())
(work / "app.icns").write_bytes(bundle_icons.icns())

found = Analysis(
    [str(PACKAGING / "bundle_entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=modules(),
    datas=[(str(source), str(PurePosixPath(name).parent)) for name, source in data_files().items()],
    excludes=bundle_contents.EXCLUDED_MODULES,
)
files = bundle_contents.wanted([*found.binaries, *found.datas])
if sys.platform == "linux":
    files = bundle_contents.without_orphans(files)

# A link's source is only its target, and a namespace package has "-" for one.
entries = (*files, *found.pure, *found.scripts)
sources = [Path(source) for _, source, kind in entries if kind != "SYMLINK" and source not in (None, "-")]
bundle_licences.gather(sources, work / "licences")

code = PYZ(found.pure)


def program(name, **options):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    # A program on Windows either opens a console or cannot write to one, so there is one of each.
    icon = str(work / "app.ico")
    programs = [program("Caught Steel", console=False, icon=icon), program("caughtsteel", icon=icon)]
else:
    programs = [program("caughtsteel", console=sys.platform != "darwin")]
folder = COLLECT(*programs, files, name="caughtsteel", upx=False)

if sys.platform == "darwin":
    DUEL = "caughtsteel.duel"
    BUNDLE(
        folder,
        # The application is dragged away from whatever lies beside it.
        Tree(str(work / "licences"), prefix="licences"),
        name="Caught Steel.app",
        icon=str(work / "app.icns"),
        bundle_identifier="caughtsteel.CaughtSteel",
        version=VERSION,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Caught Steel duel",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeIconFile": "app.icns",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [DUEL],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": DUEL,
                    "UTTypeDescription": "Caught Steel duel",
                    "UTTypeConformsTo": ["public.data", "public.content"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["duel"]},
                }
            ],
        },
    )
