"""The save file and the backup file, in today's format and in those released before it."""
