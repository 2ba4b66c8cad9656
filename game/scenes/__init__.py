"""One module for each screen. A scene says where to go next and imports no other scene."""
