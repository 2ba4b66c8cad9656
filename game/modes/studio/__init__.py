"""The Studio turns drawings into fair pictures, and pictures into gifts."""
