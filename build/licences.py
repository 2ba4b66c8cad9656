"""Finding the licence of everything that the executable carries."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib.metadata import distribution
from pathlib import Path

ROOT = Path(__file__).parent.parent
BUNDLED = (
    "pygame-ce",
    "numpy",
    "platformdirs",
    "reportlab",
    "msgspec",
    "babel",
    "pillow",
    "charset-normalizer",
    "pyinstaller",
)
_LICENCE = re.compile(r"licen[cs]e|copying|lgpl", re.I)


def licence_files(libraries: Sequence[Path]) -> Iterator[tuple[str, Path]]:
    """Each file, with the name that it has in the bundle."""
    yield "kakurasu/LICENSE", ROOT / "LICENSE"
    yield "fonts/OFL.txt", ROOT / "assets" / "fonts" / "OFL.txt"
    for notice in (ROOT / "build" / "third-party").iterdir():
        yield f"sdl/{notice.name}", notice
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    yield "python/LICENSE.txt", next(file for home in homes for file in home.glob("LICENSE*"))
    for name in BUNDLED:
        files = [
            f
            for f in distribution(name).files or ()
            if _LICENCE.search(str(f))
            and f.suffix not in (".py", ".pyc")
            and "fonts" not in f.parts
        ]
        if not files:
            raise LookupError(f"{name} has no licence file to ship")
        for file in files:
            yield f"{name}/{'-'.join(file.parts[1:])}", Path(str(file.locate()))
    yield from _of_system_packages(libraries)


def _of_system_packages(libraries: Sequence[Path]) -> Iterator[tuple[str, Path]]:
    """For the libraries that PyInstaller took from a Debian-like system."""
    names = [
        f"*/{path.name}"
        for path in libraries
        if path.is_relative_to("/lib") or path.is_relative_to("/usr")
    ]
    if names and shutil.which("dpkg-query"):
        owners = subprocess.run(
            ["dpkg-query", "--search", *names], capture_output=True, text=True
        ).stdout
        for package in sorted({line.split(":")[0] for line in owners.splitlines()}):
            if (copyright_file := Path("/usr/share/doc", package, "copyright")).exists():
                yield f"system/{package}.txt", copyright_file
