"""Every screen, at every size, under the audit."""

import re
from itertools import combinations

import pytest
from pygame import Rect

from audit import contrast, faint_texts, faults, laid_out
from conftest import ROOT
from engine.rules.puzzle import lines_of
from gallery import tour
from game.app.screens import SCENES
from game.ui.board.geometry import Geometry
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import THEMES, Face, Ink
from game.ui.tree.boxes import Box, Row
from game.ui.tree.layout import Layout
from game.ui.tree.scroll import Scroll
from game.ui.widgets.buttons import Button
from game.ui.widgets.text import Text, Type

SIZES = {
    "dark": [(1280, 800), (600, 480), (3840, 2160), (800, 600)],
    "light": [(640, 480), (600, 1000), (2000, 600), (600, 600)],
    "contrast": [(800, 800), (1024, 768), (1366, 700), (700, 650)],
}


@pytest.mark.parametrize("theme", THEMES)
def test_every_screen_is_laid_out_cleanly_and_can_be_read(launch, theme):
    game = launch(size=SIZES[theme][0])
    game.change_setting("theme", theme)
    found, seen = [], set()
    for name in tour(game):
        seen.add(type(game.scene).__name__)
        for size in SIZES[theme]:
            for text_size in (100, 125):
                layout = laid_out(game, size, text_size)
                found += [f"{name} {size} {text_size}: {fault}" for fault in faults(layout)]
        found += [f"{name}: {fault}" for fault in faint_texts(game)]
    assert not found, "\n".join(found)
    assert seen == {scene.split(":")[1] for scene in SCENES.values()}


def test_every_scene_has_a_route_so_that_the_audit_and_the_monkey_must_reach_it():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "game/scenes").rglob("*.py"))
    written = set(re.findall(r"^class (\w+)\(\w*Scene\)", sources, re.MULTILINE))
    assert written == {scene.split(":")[1] for scene in SCENES.values()}


@pytest.mark.parametrize("size", [size for sizes in SIZES.values() for size in sizes])
def test_a_larger_text_size_never_gives_smaller_text(game, size):
    normal, large, largest = (laid_out(game, size, each).metrics for each in (100, 112, 125))
    for kind in Type:
        assert kind.size(normal) < kind.size(large) <= kind.size(largest)


def test_the_audit_sees_what_it_should():
    crowded = Row([Button("Far too long a label", on_press=print, id="long")] * 1, width=50)
    root = Box([Text("one", id="one"), Row([crowded])])
    assert {fault.split(" (")[0] for fault in faults(Layout(root, (400, 60), Metrics(1)))} >= {
        "one overlaps long",
        "long",
    }


def test_tab_reaches_every_control_and_brings_it_into_view(launch):
    game = launch(size=(640, 480))
    for name in tour(game):
        focus, reached, game.scene.deaf_until = game.scene.focus.id, set(), 0
        game.scene.focus.reset()
        game.app.display.forget_layout()
        stops = {node.id for node in game.layout.nodes if node.can_focus}
        for _ in stops:
            game.key_up(game.key_down("Tab"))
            node = game.node(game.focused)
            reached.add(node.id)
            if any(isinstance(each, Scroll) for each in node.self_and_ancestors()):
                assert node.clip.inflate(0, 2).contains(node.rect), (name, node.id)
        assert reached == stops, name
        game.scene.focus.id = focus


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_the_colours_have_enough_contrast(theme):
    inks = [colour for ink, colour in theme.inks.items() if ink is not Ink.ON_BRIGHT]
    plain = theme.faces[Face.PLAIN]
    pairs = [(ink, ground) for ink in inks for ground in (theme.panel, theme.well, plain.bottom)]
    pairs += [(theme.inks[ink], theme.lit_well) for ink in (Ink.TEXT, Ink.GOLD, Ink.CURSOR)]
    pairs += [(theme.inks[Ink.TEXT], theme.hinted_well)]
    pairs += [(face.ink, shade) for face in theme.faces.values() for shade in face[:2]]
    pairs += [(theme.shaded_weight, shade) for shade in theme.faces[Face.SHADED][:2]]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("swap", [False, True])
@pytest.mark.parametrize(
    ("height", "width"), [(2, 2), (5, 5), (12, 12), (16, 16), (2, 16), (16, 3)]
)
def test_a_boards_parts_fit_their_room_and_do_not_touch(height, width, swap):
    lines = lines_of(height, width)
    for room, scale in ((Rect(8, 54, 340, 330), 1.02), (Rect(28, 76, 1900, 1700), 2.7)):
        geometry = Geometry(room, height, width, scale, swap)
        parts = [geometry.plate, *map(geometry.sum, lines), *map(geometry.weight, lines)]
        assert all(map(room.contains, parts))
        assert not any(one.colliderect(other) for one, other in combinations(parts, 2))
        assert (geometry.sum(lines[0]).left > geometry.grid.left) == swap
