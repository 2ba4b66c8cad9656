"""Effects are decoration over the whole window. Events start them, and they hold no information."""
