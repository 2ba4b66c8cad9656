"""Where the game's files are."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("KAKURASU_DATA_DIR")
    return (
        Path(chosen).expanduser().absolute()
        if chosen
        else platformdirs.user_data_path("Kakurasu", False)
    )


def documents_folder() -> Path:
    """Where sheets and backups made in the window go."""
    return platformdirs.user_documents_path() / "Kakurasu"
