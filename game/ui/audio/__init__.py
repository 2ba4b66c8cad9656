"""All effects and music are synthesised. Only `synth`, `effects` and `music` need numpy."""
