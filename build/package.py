"""Build the executable: dist/kakurasu/ and its archive or, with --one-file, dist/one-file/."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pygame

from game import VERSION

HERE = Path(__file__).resolve().parent
ROOT, DIST = HERE.parent, HERE.parent / "dist"
ICON = DIST / "work" / "kakurasu.png"


def freeze(one_file: bool) -> Path:
    ICON.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets" / "icon.svg", (512, 512)), ICON)
    target = DIST / "one-file" if one_file else DIST
    # PyInstaller's default work folder is `build`, which here is source.
    options = [
        "--noconfirm",
        "--clean",
        "--log-level=WARN",
        f"--workpath={DIST / 'work' / target.name}",
        f"--distpath={target}",
    ]
    for_the_spec = ["--", "--one-file"] if one_file else []
    # Unpacking the folder's modules would take a twelfth of each launch.
    uncompressed = {} if one_file else {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", *options, HERE / "kakurasu.spec", *for_the_spec],
        env=os.environ | uncompressed,
        check=True,
    )
    return target


def archive() -> str:
    folder = DIST / "kakurasu"
    stem = f"{DIST}/kakurasu-{VERSION}-{platform.system()}-{platform.machine()}".replace(
        "Darwin", "macOS"
    )
    if sys.platform == "darwin":  # only ditto keeps a bundle's links and signature whole
        subprocess.run(
            ["ditto", "-c", "-k", "--keepParent", DIST / "Kakurasu.app", f"{stem}.zip"], check=True
        )
        return f"{stem}.zip"
    shutil.copy(ROOT / "LICENSE", folder)
    if sys.platform == "linux":
        shutil.copy(ROOT / "assets" / "kakurasu.desktop", folder)
        shutil.copy(ICON, folder)
    return shutil.make_archive(
        stem, "gztar" if sys.platform == "linux" else "zip", DIST, folder.name
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--one-file", action="store_true", help="a single file, slower to start")
    one_file = parser.parse_args().one_file
    target = freeze(one_file)
    print(f"Built {target if one_file else archive()}")


if __name__ == "__main__":
    main()
