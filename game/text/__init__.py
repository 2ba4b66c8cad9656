"""Messages, and every sentence about a puzzle. A screen's own labels stay with that screen."""
