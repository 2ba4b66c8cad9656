"""What scenes are built on and share."""
