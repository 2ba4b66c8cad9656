# This is PyInstaller's recipe. `build/package.py` runs it, after drawing the icon that it names.
import subprocess
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_submodules

HERE = Path(SPECPATH)  # noqa: F821  (given by PyInstaller)
ROOT = HERE.parent
sys.path[:0] = [str(HERE), str(ROOT)]

from licences import licence_files  # noqa: E402

from game import VERSION  # noqa: E402
from game.progress.languages import ENGLISH, LANGUAGES  # noqa: E402

ONE_FILE = "--one-file" in sys.argv
ICON = str(ROOT / "dist" / "work" / "kakurasu.png")
UNUSED_MODULES = """
    readline ssl _ssl _hashlib tkinter curses unittest doctest pydoc setuptools pkg_resources
    multiprocessing asyncio xmlrpc lzma _lzma bz2 _bz2 _uuid yaml psutil fontTools pytz tzdata
    numpy.random numpy.fft numpy.polynomial numpy.testing numpy.f2py numpy.distutils
    PIL._avif PIL._webp PIL._imagingcms PIL._imagingft PIL._imagingtk PIL._imagingmath
    PIL.ImageQt PIL.ImageTk pygame.tests pygame.examples pygame.docs
    pygame.ftfont pygame.freetype pygame._freetype pygame._debug pygame.typing
    charset_normalizer typing_extensions _pydecimal tarfile email html http ftplib urllib.request
    xml pyexpat _elementtree reportlab.graphics reportlab.platypus
""".split()
if sys.platform == "linux":  # These would slow each launch, and serve only the other systems.
    UNUSED_MODULES += ["ctypes", "_ctypes", "pygame.system", "pygame._data_classes"]
UNUSED_FILES = ("freesansbold.ttf", "portmidi.dll")  # pygame's hook adds them.
# The system's own copies must be used: a bundled libstdc++ breaks Mesa's drivers.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so")
BABEL_LOCALES = {"root"}.union(
    *({code, f"{code}_{each.territory}"} for code, each in LANGUAGES.items() if code != ENGLISH)
)
OLDEST_MACOS = "14.0"  # numpy's wheel runs on nothing older.

found = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(path), str(path.parent.relative_to(ROOT)))
        for path in (ROOT / "assets").rglob("*.*")
        if path.suffix not in (".py", ".pyc", ".po", ".pot")
    ],
    hiddenimports=collect_submodules("game.scenes"),  # They are imported by name.
    excludes=UNUSED_MODULES,
    runtime_hooks=[str(HERE / "quiet_start.py"), str(HERE / "clipboard_start.py")],
    # This is the file chooser on Windows. It is under the LGPL, so it must be replaceable.
    module_collection_mode={"crossfiledialog": "py"},
)


def without_debug_symbols(name, source, kind):
    """Strip Python's own libraries only, since stripping those from wheels breaks OpenBLAS."""
    is_pythons = Path(source).name.startswith("libpython") or "lib-dynload" in source
    if sys.platform != "linux" or kind == "SYMLINK" or not is_pythons:
        return name, source, kind
    slim = Path(workpath, Path(name).name)  # noqa: F821  (given by PyInstaller)
    subprocess.run(["strip", "--strip-debug", "-o", slim, source], check=True)
    return name, str(slim), kind


def is_wanted(name):
    path = Path(name)
    if path.match("babel/locale-data/*.dat"):
        return path.stem in BABEL_LOCALES
    return path.name not in UNUSED_FILES and not name.startswith(SYSTEM_LIBRARIES)


binaries = [entry for entry in found.binaries if is_wanted(entry[0])]
datas = [entry for entry in found.datas if is_wanted(entry[0])]
carried = [Path(source) for _, source, kind in found.pure + binaries + datas if kind != "SYMLINK"]
datas += [(f"licences/{name}", str(path), "DATA") for name, path in licence_files(carried).items()]
binaries = [without_debug_symbols(*entry) for entry in binaries]
modules = PYZ(found.pure)
# This hook helps `inspect` to find source files, which nothing asks for, and slows every start.
scripts = [entry for entry in found.scripts if entry[0] != "pyi_rth_inspect"]


def executable(name, console):
    return EXE(
        modules,
        scripts,
        *((binaries, datas) if ONE_FILE else ()),
        exclude_binaries=not ONE_FILE,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else ICON,
        manifest=str(HERE / "kakurasu.manifest") if sys.platform == "win32" else None,
        upx=False,
    )


programs = [executable("kakurasu", console=sys.platform == "linux")]
if not ONE_FILE:
    if sys.platform == "win32":  # a program with no console window cannot print to one either
        programs.append(executable("kakurasu-console", console=True))
    folder = COLLECT(*programs, binaries, datas, name="kakurasu", upx=False)
    if sys.platform == "darwin":
        BUNDLE(
            folder,
            name="Kakurasu.app",
            icon=ICON,
            bundle_identifier="game.kakurasu",
            version=VERSION,
            info_plist={
                "NSHighResolutionCapable": True,
                "LSMinimumSystemVersion": OLDEST_MACOS,
                "LSApplicationCategoryType": "public.app-category.puzzle-games",
            },
        )
