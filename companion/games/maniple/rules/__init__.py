"""The robot programs. Every rule takes a `Maniple` and returns the next one, or raises `Illegal`."""
