"""A maniple in the player's own army, against the solo opponent. Each game is used only through its `GAME`."""
