"""Armies for Warhammer 40,000: what each unit is, and how a player's list becomes one."""
