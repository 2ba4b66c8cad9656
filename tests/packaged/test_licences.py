from pathlib import Path

import msgspec
import pygame
import pytest

from licences import MissingNotice, licence_files

pytestmark = pytest.mark.packaged


def test_a_package_brings_its_licence_and_a_listed_library_passes():
    carried = [msgspec._core.__file__, "SDL2_ttf.dll", "libSDL2-2-fa51.0.so.0.32", "libz.1.dylib"]
    notices = licence_files(map(Path, carried))
    assert "Redistribution" in notices["msgspec/licenses-LICENSE"].read_text(encoding="utf-8")
    assert not [name for name in notices if name.startswith("numpy")]


@pytest.mark.parametrize(
    "stray",
    [
        Path(pygame.__file__).with_name("freesansbold.ttf"),
        Path("portmidi.dll"),
        Path("stray.abi3.so"),
        Path("libtiff.so.6"),  # its notice is Pillow's, which is not carried here
    ],
    ids=lambda path: path.name,
)
def test_a_binary_or_font_with_no_notice_stops_the_build(stray):
    with pytest.raises(MissingNotice, match=stray.name):
        licence_files([stray])
