"""The things that are saved. Their fields are the save format."""
