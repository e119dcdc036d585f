"""The player's own maniple against the solo opponent. Each game is used only through its `GAME`."""
