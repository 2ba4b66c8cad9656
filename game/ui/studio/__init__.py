"""These nodes show a drawing, its colours and the image that it is traced from."""
