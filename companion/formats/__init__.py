"""What is kept or handed over: a saved step, an exported game, the battle report, the house-rules file."""
