"""The music is written here, as data. Every tune keeps to the five notes of the marks."""
