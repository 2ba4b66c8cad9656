"""What guards the save: automatic backups, recovery from damage, and syncing to the disk."""
