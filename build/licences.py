"""This module finds the licence of all that the executable carries. A gap stops the build."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from importlib.metadata import distribution, distributions
from pathlib import Path

ROOT = Path(__file__).parent.parent
# A Python package's licence covers its own modules, but seldom the fonts and libraries that it
# brings. So each of those is listed under the notice that covers it, as `_short_name` gives it.
COVERED_BY = {
    "fonts/OFL.txt": "kakurasu",
    "python/LICENSE.txt": "python3*",
    "numpy/": "scipy_openblas* gfortran quadmath",
    "pillow/": "avif brotli* freetype harfbuzz jpeg lcms2 lzma openjp2 png16 tiff xau xcb zstd",
    "others/README.txt": "sqlite3 vcruntime* msvcp* ucrtbase api",
    "others/python-parts.txt": "expat ffi mpdec z zlib",
    "others/SDL2.txt": "sdl2",
    "others/SDL2_image.txt": "sdl2_image",
    "others/SDL2_mixer.txt": "sdl2_mixer",
    "others/SDL2_ttf.txt": "sdl2_ttf",
    "others/flac.txt": "flac",
    "others/fluidsynth.txt": "fluidsynth",
    "others/mpg123.txt": "mpg123",
    "others/ogg.txt": "ogg",
    "others/opus.txt": "opus",
    "others/opusfile.txt": "opusfile",
    "others/sndfile.txt": "sndfile",
    "others/vorbis.txt": "vorbis*",
    "others/wavpack.txt": "wavpack",
    "others/webp.txt": "webp* sharpyuv",
    "others/xmp.txt": "xmp",
}
_LICENCE = re.compile(r"licen[cs]e|copying|lgpl|copykitten.cyclonedx", re.I)
_MODULE = re.compile(r"\.(pyd|(cpython-[\w-]+|abi3)\.so)$")
_BINARY_OR_FONT = re.compile(r"\.(so[.\d]*|dll|dylib|exe|pyd|[ot]tf|ttc|pfb|woff2?)$", re.I)


class MissingNotice(LookupError):
    pass


def licence_files(carried: Iterable[Path]) -> dict[str, Path]:
    """Return the notices for these modules, libraries and data, by their names in the bundle."""
    owners = {
        Path(str(file.locate())).resolve(): package
        for package in distributions()
        for file in package.files or ()
    }
    files = {file.resolve() for file in carried}
    packages = {owners[file] for file in files if file in owners}
    notices = dict(_standing_notices())
    for name in {"pyinstaller", *(package.name for package in packages)} - {"kakurasu"}:
        notices |= _notices_of(name)

    def is_covered(file: Path) -> bool:
        if _MODULE.search(file.name):
            return file in owners or file.is_relative_to(Path(sys.base_prefix).resolve())
        return any(
            any(fnmatchcase(_short_name(file), name) for name in names.split())
            and any(shipped.startswith(notice) for shipped in notices)
            for notice, names in COVERED_BY.items()
        )

    if gaps := [
        file for file in files if _BINARY_OR_FONT.search(file.name) and not is_covered(file)
    ]:
        listed = ", ".join(sorted(map(str, gaps)))
        raise MissingNotice(f"Leave these out, or list their notices in {__file__}: {listed}")
    return notices


def _short_name(file: Path) -> str:
    """Shorten a library's name, so that libSDL2_ttf-2.so.0 and SDL2_ttf.dll are both sdl2_ttf."""
    return re.split(r"[-.]", file.name.lower().removeprefix("lib"))[0]


def _standing_notices() -> Iterator[tuple[str, Path]]:
    yield "kakurasu/LICENSE", ROOT / "LICENSE"
    yield "fonts/OFL.txt", ROOT / "assets" / "fonts" / "OFL.txt"
    for notice in (ROOT / "build" / "third-party").iterdir():
        yield f"others/{notice.name}", notice
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    yield "python/LICENSE.txt", next(file for home in homes for file in home.glob("LICENSE*"))


def _notices_of(package: str) -> dict[str, Path]:
    notices = {
        f"{package.lower()}/{'-'.join(file.parts[1:] or file.parts)}": Path(str(file.locate()))
        for file in distribution(package).files or ()
        if _LICENCE.search(str(file))
        and file.suffix not in (".py", ".pyc")
        and "fonts" not in file.parts
    }
    if not notices:
        raise MissingNotice(f"{package} has no licence file to ship")
    return notices
