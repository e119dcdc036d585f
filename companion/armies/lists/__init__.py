"""The forms in which players have their army lists. Each is read to the units that it names."""
