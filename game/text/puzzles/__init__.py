"""The words for a puzzle in any mode: its name, its faults, its needs and its verdict."""
