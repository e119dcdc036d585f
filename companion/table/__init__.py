"""What a game must provide, and the parts that games are built from. It names no game."""
