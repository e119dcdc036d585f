"""From sound to lines for the table: frames, then utterances, then only those that were meant for it."""
