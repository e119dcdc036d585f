"""One conversation, whatever the game and however the words arrive. `Table.say` is the only way in."""
