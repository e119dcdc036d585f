class Explained(Exception):
    """A failure whose message is written for the player, and is all that they need to see."""
