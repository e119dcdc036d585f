"""What the games' rules share. Everything here is pure and immutable."""
