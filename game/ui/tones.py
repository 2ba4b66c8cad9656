"""What the mixer, the synthesiser and the scenes agree on. It needs no numpy."""

RATE = 44_100
VOICES = 6
TICKS = 8  # pitches of Rush's clock
