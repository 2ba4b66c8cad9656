class UsageError(Exception):
    """Bad usage or unreadable input. The message is one line for the player."""
