"""The page and the HTTP interface. Both only pass lines and commands to the table."""
