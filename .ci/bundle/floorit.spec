"""The standalone program for the system that this runs on: `pyinstaller .ci/bundle/floorit.spec` writes it in `dist`.

It is a folder, since a single file would unpack itself at every start.
"""

import re
import runpy
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

HERE = Path(CONF["specpath"]).resolve()
ROOT = HERE.parents[1]
VERSION = runpy.run_path(str(ROOT / "core" / "__init__.py"))["__version__"]

# Our libraries import these if they are installed, for work that we never ask of them.
UNUSED_MODULES = [
    *("scipy", "pandas", "matplotlib", "tkinter", "html5lib", "rich", "pygments", "setuptools"),
    *("pytest", "_pytest", "hypothesis", "mypy", "readline", "PySide6.QtNetwork"),
]
# Plugins that would bring in GTK, QML, networking or support for embedded boards; and Qt's words in other languages.
UNUSED_FILES = re.compile(
    r"PySide6/(Qt/)?(translations|plugins/(egldeviceintegrations|generic|networkinformation|tls))/"
    r"|q(gtk3|pdf|tvirtualkeyboardplugin|eglfs|linuxfb|minimalegl|vkkhrdisplay|vnc)\.(so|dll|dylib)"
    r"|opengl32sw\.dll"
    r"|^libmvec\.so"  # a part of glibc, which works only with the rest of its own version
)


def icon(suffix):
    """Draws our icon in the format that a system wants, and returns the file's name."""
    reader = QImageReader(str(ROOT / "resources" / "icons" / "floorit.svg"))
    reader.setScaledSize(QSize(256, 256) if suffix == "ico" else QSize(1024, 1024))
    name = str(Path(CONF["workpath"], f"floorit.{suffix}"))
    if not reader.read().save(name):
        sys.exit(f"Qt could not write {name}")
    return name


def leave_out_unused_files(analysis):
    """Drops those files, and on Linux the libraries that nothing else needs."""
    def used(entries):
        return [entry for entry in entries if not UNUSED_FILES.search(Path(entry[0]).as_posix())]

    analysis.datas = used(analysis.datas)
    analysis.binaries = used(analysis.binaries)
    if sys.platform == "linux":
        roots = [entry for entry in analysis.binaries if is_loaded_by_name(entry)]
        needed = {Path(name).name for name, _, _ in roots}
        needed |= {Path(name).name for _, source, _ in roots for name, _ in get_imports(source)}
        analysis.binaries = [entry for entry in analysis.binaries if Path(entry[0]).name in needed]
        analysis.datas = [entry for entry in analysis.datas if entry[2] != "SYMLINK" or entry[0] in needed]


def is_loaded_by_name(entry):
    """Python, its extensions and Qt's plugins. The other libraries are there because one of these links to them."""
    name, _, kind = entry
    return kind == "EXTENSION" or "/plugins/" in name or name.startswith("libpython")


analysis = Analysis(
    [str(ROOT / "app" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / name), f"core/_data/{name}") for name in ("resources", "cars", "tracks")],
    hiddenimports=["_cffi_backend"],  # miniaudio imports it from C
    runtime_hooks=[str(HERE / "restore_environment.py")],
    excludes=UNUSED_MODULES,
)
leave_out_unused_files(analysis)
modules = PYZ(analysis.pure)


def program(name, **options):
    return EXE(modules, analysis.scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":  # a Windows program either always has a console or never does
    programs = [program("Floor It", console=False, icon=icon("ico")), program("floorit", icon=icon("ico"))]
else:
    programs = [program("floorit", console=sys.platform != "darwin")]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="floorit", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Floor It.app",
        icon=icon("icns"),
        bundle_identifier="app.floorit",
        version=VERSION,
        info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.board-games"},
    )
