"""This package makes work for a class: a sheet or a piece of a picture for each pupil."""
