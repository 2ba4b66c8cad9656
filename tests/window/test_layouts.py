"""Holds every screen to: nothing clipped or overlapping, readable, and usable by any input."""

from itertools import combinations

import pytest
from pygame import FRect

from engine.rules.puzzle import Puzzle
from gallery import tour
from game.app.screens import SCENES
from game.ui.board.geometry import Geometry
from game.ui.keys import key_label
from game.ui.painter import to_pixels
from game.ui.theme import THEMES
from game.ui.widgets import Box, Picture, Text

SIZES = [(640, 480), (600, 480), (600, 1000), (800, 800), (1180, 780), (2000, 600), (3840, 2160)]


def luminance(colour):
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def overlap(one, other):
    return one.region is other.region and one.rect.inflate(-1.5, -1.5).colliderect(other.rect)


def faults(ui, pixels_a_unit):
    texts = [widget for widget in ui.widgets if isinstance(widget, Text)]
    pictures = [
        w for w in ui.widgets if isinstance(w, Picture) and w.label != "Time is running out"
    ]
    window = FRect(0, 0, ui.area.width, ui.area.bottom).inflate(1, 1)
    for place, widget in enumerate(ui.widgets):
        region = widget.region
        room = (
            region.view.move_to(height=region.view.height + region.overflow).move(0, -region.offset)
            if region
            else window
        )
        if widget.rect.height and not room.inflate(1, 3).contains(widget.rect):
            yield f"{widget.label!r} is clipped"
        if isinstance(widget, Text):
            under = [w for w in ui.widgets[:place] if isinstance(w, Box) and overlap(widget, w)]
            if any(not box.rect.inflate(1, 1).contains(widget.rect) for box in under):
                yield f"{widget.label!r} spills out of its box"
            ground = next((box.fill for box in reversed(under) if box.fill), ui.theme.page)
            if contrast(widget.colour, ground) < 4.5:
                yield f"{widget.label!r} is too faint"
    for region in ui.regions:
        if not window.contains(region.view.inflate(0, 1)):
            yield f"{region.name} is clipped"
        if (
            region.name == "card"
            and region.overflow
            and "sums are broken" not in str([t.label for t in texts])
        ):
            yield "the text is too long for its card"
    for group in (texts + pictures, ui.controls):
        for one, other in combinations(group, 2):
            if overlap(one, other):
                yield f"{one.label!r} overlaps {other.label!r}"
    if len({control.name for control in ui.controls}) < len(ui.controls):
        yield "two controls share a name"
    for control in ui.controls:
        if control.rect.height * pixels_a_unit < 39.5 or control.rect.width * pixels_a_unit < 39.5:
            yield f"{control.label!r} is too small for a finger"
        if control.role == "button" and not control.keys:
            yield f"{control.label!r} has no key"


@pytest.mark.parametrize("text_size", [100, 125])
@pytest.mark.parametrize(("size", "theme"), list(zip(SIZES, [*THEMES] * 3, strict=False)))
def test_every_screen_is_laid_out_cleanly(launch, size, theme, text_size):
    game = launch(size=size)
    game.saves.change_setting("theme", theme)
    game.saves.change_setting("text_size", text_size)
    found, seen = [], set()
    for name in tour(game):
        found += [f"{name}: {fault}" for fault in faults(game.layout, game.app.stage.zoom)]
        seen.add(type(game.scene).__name__)
        game.picture()
    assert found == []
    assert seen == {scene.split(":")[1] for scene in SCENES.values()} - {"Starting"}


def test_the_audit_sees_a_clipped_an_overlapping_and_a_faint_text(home):
    ui = home.layout
    ui.text(FRect(1170, 5, 200, 20), "off the edge", 20)
    ui.text(FRect(5, 5, 200, 20), "one", 20)
    ui.text(FRect(5, 5, 200, 20), "two", 20, ui.theme.outline)
    assert set(faults(ui, 1)) == {
        "'off the edge' is clipped",
        "'one' overlaps 'two'",
        "'two' is too faint",
    }


def test_tab_reaches_every_control_and_brings_it_into_view(launch):
    game = launch(size=(640, 480))
    for name in tour(game):
        interaction, reached = game.scene.interaction, set()
        usable = {control.name for control in game.layout.controls if control.command}
        for _ in usable:
            game.press("Tab")
            focused = interaction.focused(game.layout)
            reached.add(focused.name)
            assert not focused.region or focused.region.view.inflate(0, 1).contains(focused.rect), (
                name
            )
        assert reached == usable, name


def test_every_button_shows_its_key(home):
    for name in tour(home):
        ui = home.layout
        for control in ui.controls:
            if control.role == "button":
                written = [
                    w.label for w in ui.widgets if isinstance(w, Text) and overlap(w, control)
                ]
                assert key_label(control.keys[0]) in written, (name, control.label)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_the_colours_on_a_board_have_enough_contrast(theme):
    grounds = (
        theme.page,
        theme.card,
        theme.cursor_soft,
        theme.hint_soft,
        theme.teal_soft,
        theme.red_soft,
    )
    pairs = [(ink, ground) for ink in (theme.text, theme.quiet) for ground in grounds]
    for tone in ("teal", "red", "hint", "cursor"):
        ink, soft = theme.tone(tone)
        pairs += [(ink, soft), (ink, theme.page), (ink, theme.card)]
    pairs += [(theme.page, theme.shaded), (theme.hint, theme.teal_soft)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


@pytest.mark.parametrize("swap", [False, True])
@pytest.mark.parametrize(
    ("height", "width"), [(2, 2), (5, 5), (12, 12), (16, 16), (2, 16), (16, 3)]
)
def test_a_boards_parts_fit_their_room_and_do_not_touch(height, width, swap):
    puzzle = Puzzle((1,) * height, (1,) * width)
    for room, scale in ((FRect(8, 54, 340, 330), 1.09), (FRect(28, 76, 760, 600), 2.77)):
        pixels = to_pixels(room, scale)
        geometry = Geometry(pixels, puzzle, scale, swap)
        parts = [
            geometry.grid,
            *map(geometry.sum, puzzle.lines),
            *map(geometry.weight, puzzle.lines),
        ]
        assert all(map(pixels.contains, parts))
        assert not any(one.colliderect(other) for one, other in combinations(parts, 2))
        assert (geometry.sum(puzzle.lines[0]).left > geometry.grid.left) == swap
