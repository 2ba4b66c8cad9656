"""Train the model that reads digits in images, and draw the boards that it is tried on."""
