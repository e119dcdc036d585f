"""Space Hulk against Genestealers that are steered by a die beside each blip."""
