"""The game that plays any opponent file."""
