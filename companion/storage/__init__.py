"""Saved games and settings, in one SQLite file."""
