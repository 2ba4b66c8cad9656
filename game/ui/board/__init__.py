"""The board: its geometry, its motion and its drawing."""
