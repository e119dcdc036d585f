"""The solo opponent. Every rule takes a `Solo` and returns the next one, or raises `Illegal`."""
