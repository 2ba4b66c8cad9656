"""This module says where the game keeps the player's files."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Return the folder of the save: KAKURASU_DATA_DIR, or else the system's usual place."""
    chosen = os.environ.get("KAKURASU_DATA_DIR")
    return (
        Path(chosen).expanduser().absolute()
        if chosen
        else platformdirs.user_data_path("Kakurasu", False)
    )


def documents_folder() -> Path:
    """Return the folder for the sheets and backups that are made in the window."""
    return platformdirs.user_documents_path() / "Kakurasu"
