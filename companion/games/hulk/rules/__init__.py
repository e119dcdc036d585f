"""The Genestealer AI. Every rule takes a `Hulk` and returns the next one, or raises `Illegal`."""
