"""Every scene that has a board builds on these modules."""
