"""These modules draw what only the arcade shows: its meters, lights, medals and effects."""
