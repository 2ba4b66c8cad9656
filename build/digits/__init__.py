"""The digit model that reads pictures: its training, and the boards that it is tried on."""
