"""The techniques that people use, and the hints and ratings that come from them."""
