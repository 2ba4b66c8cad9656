"""What all scenes stand on."""
