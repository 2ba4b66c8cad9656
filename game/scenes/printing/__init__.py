"""This package has the screen that prints puzzles as PDF."""
