"""The save, its backups, and merging. Every write is a merge, so no write loses anything."""
