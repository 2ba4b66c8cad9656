"""The arcade: its front, a run, and the tally."""
