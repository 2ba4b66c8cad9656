"""Effects and music, all synthesised. Only `synth`, `effects` and `music` need numpy."""
