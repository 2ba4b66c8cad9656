"""From Home to a solved level through AT-SPI alone: no key, no pointer and no pixel.

The system's Python runs this, for its pyatspi, on a session bus of its own. It starts the command
that it is given, and prints each thing that a screen reader would have been told to say.
"""

import re
import subprocess
import sys
import time
from itertools import product

import pyatspi
from gi.repository import Gio, GLib

PATIENCE = 30


def start_a_reader():
    """As Orca does."""
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    for name in ("IsEnabled", "ScreenReaderEnabled"):
        value = GLib.Variant("(ssv)", ("org.a11y.Status", name, GLib.Variant("b", True)))
        place = ("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties")
        bus.call_sync(*place, "Set", value, None, Gio.DBusCallFlags.NONE, PATIENCE * 1000, None)


def everything(node):
    yield node
    for child in filter(None, node):
        yield from everything(child)


def find(role, pattern, state=pyatspi.STATE_SHOWING):
    deadline, seen = time.monotonic() + PATIENCE, []
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            desktop = pyatspi.Registry.getDesktop(0)
            desktop.clearCache()
            seen = [(node, node.getRole(), node.name) for node in everything(desktop)]
        except (GLib.Error, IndexError):  # the screen changed as it was read
            continue
        for node, its_role, name in seen:
            if its_role == role and re.match(pattern, name) and node.getState().contains(state):
                return node
        time.sleep(0.02)
    sys.exit(f"no {pattern} among {[name for *_, name in seen]}")


def click(node):
    assert node.queryAction().doAction(0)


def solution(rows, columns):
    def total(line):
        return sum(weight for weight, is_shaded in enumerate(line, 1) if is_shaded)

    ways = [
        [way for way in product((False, True), repeat=len(columns)) if total(way) == wanted]
        for wanted in rows
    ]
    return next(
        grid for grid in product(*ways) if [*map(total, zip(*grid, strict=True))] == columns
    )


def play():
    for name in ("Puzzles", "Levels", "5×5", "1,"):
        click(find(pyatspi.ROLE_PUSH_BUTTON, name))
    top, *rows = ([*row] for row in find(pyatspi.ROLE_TABLE, "5×5 board"))
    row_sums, column_sums = (
        [int(re.search(r"sum (\d+)", header.name)[1]) for header in headers]
        for headers in ([row[0] for row in rows], top)
    )
    assert rows[1][3].queryComponent().grabFocus()
    find(pyatspi.ROLE_TABLE_CELL, "Row 2, column 3: open", pyatspi.STATE_FOCUSED)
    for row, way in zip(rows, solution(row_sums, column_sums), strict=True):
        for cell, is_shaded in zip(row[1:], way, strict=True):
            if is_shaded:
                place = cell.name.removesuffix("open")
                click(cell)
                find(pyatspi.ROLE_TABLE_CELL, f"{place}shaded")
    onward = find(pyatspi.ROLE_PUSH_BUTTON, "Next puzzle", pyatspi.STATE_FOCUSED)
    print("said:", onward.description)


def tell(event):
    print("said:", event.any_data)


start_a_reader()
pyatspi.Registry.registerEventListener(tell, "object:property-change:accessible-description")
with subprocess.Popen(sys.argv[1:]) as game:
    try:
        play()
    finally:
        game.terminate()
sys.exit(game.returncode)
