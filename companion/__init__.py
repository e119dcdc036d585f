"""An offline, hands-free opponent for tabletop wargames."""
