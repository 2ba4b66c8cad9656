"""Playing one puzzle, from making it to replaying it."""
