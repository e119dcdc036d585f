"""One conversation: what a line or a tap means now, and the reply. `table.Table` is the way in."""
