"""The rules of a game from an opponent file, as pure functions from one frozen state to the next."""
