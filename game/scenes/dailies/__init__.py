"""This package has the calendar of dated puzzles."""
