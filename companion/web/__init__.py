"""The page and the HTTP interface. Both only pass lines to the table."""
