"""Let the executable, which has no Python to start, serve as the game's clipboard reader too."""

import sys

from game.system import clipboard_reader

if sys.argv[1:2] == [clipboard_reader.FLAG]:
    try:
        clipboard_reader.main()
    except Exception:  # On Windows, PyInstaller would show a traceback in a dialog.
        sys.exit(1)
    sys.exit(0)
